#include "protocol/address.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/un.h>
#include <unistd.h>

static int write_default_address(char address[ADDRESS_SIZE])
{
    const char *directory = getenv("XDG_RUNTIME_DIR");
    if (directory && directory[0] == '/')
        return snprintf(address, ADDRESS_SIZE, "%s/voltexaudio.sock", directory);
    return snprintf(address, ADDRESS_SIZE, ADDRESS_TEMPORARY_DIRECTORY "voltexaudio.sock",
                    (unsigned long)getuid());
}

bool voltex__address_get_private_directory(char address[ADDRESS_SIZE])
{
    enum {
        MAX_DIRECTORY_LENGTH = 60 // a socket's path is limited to about 100 bytes
    };
    const char *directory = getenv("XDG_RUNTIME_DIR");
    if (directory && directory[0] == '/' && strlen(directory) <= MAX_DIRECTORY_LENGTH &&
        access(directory, W_OK) == 0)
        snprintf(address, ADDRESS_SIZE, "%s", directory);
    else
        snprintf(address, ADDRESS_SIZE, "/tmp/voltex-%lu", (unsigned long)geteuid());
    return true;
}

bool voltex__address_resolve(const char *name, char address[ADDRESS_SIZE], error_info *error)
{
    if (!name || !*name)
        name = getenv("VOLTEX_PIPE");
    int length = name && *name ? snprintf(address, ADDRESS_SIZE, "%s", name)
                               : write_default_address(address);
    int limit = (int)sizeof(((struct sockaddr_un *)NULL)->sun_path) - 1;
    if (length > limit)
        return set_error(error, ERROR_CODE_PARAMS,
                         "the socket's path is too long (%d bytes; the system allows %d): %s",
                         length, limit, address);
    return true;
}
