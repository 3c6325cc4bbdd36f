if(VOLTEX_SERVER)
    add_subdirectory(json)
endif()

# The client library compiles these sources too.
set(CMAKE_C_STANDARD ${VOLTEX_CLIENT_C_STANDARD})
add_subdirectory(support)

voltex_module(protocol
    SOURCES arena.c binary_decode.c binary_encode.c generated/messages.c message.c message_copy.c
            reflect.c validate.c
    POSIX address_posix.c
    WINDOWS address_windows.c
    PUBLIC voltex_support)
