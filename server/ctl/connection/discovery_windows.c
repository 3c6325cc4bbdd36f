#include "ctl/connection/discovery.h"

// The directory is in the user's profile, and each entry is an empty file with its pipe's name.
bool discovery_get_address(const char *directory, const char *name, char address[ADDRESS_SIZE])
{
    (void)directory;
    error_info ignored;
    return voltex__address_resolve(name, address, &ignored);
}
