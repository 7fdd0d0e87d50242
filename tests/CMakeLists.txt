find_package(Qt6 6.4 REQUIRED COMPONENTS Test)

reins_add_folders(.)
reins_add_folders(core)
reins_add_folders(ui)
