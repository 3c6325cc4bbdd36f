foreach(name name_table scheduler)
    voltex_check_test(${name} voltex_control)
endforeach()
