foreach(name bus_graph command_queue voice_allocator voice_command)
    voltex_check_test(${name} voltex_engine)
endforeach()
