reins_add_folders(.)
