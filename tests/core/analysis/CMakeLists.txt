reins_tests(LIBRARIES reins::session_rig Qt6::Gui)
