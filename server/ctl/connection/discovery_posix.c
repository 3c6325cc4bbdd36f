#include "ctl/connection/discovery.h"

#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

// voltex__pipe_open() also accepts a daemon that root runs, so the socket's owner is checked here.
bool discovery_get_address(const char *directory, const char *name, char address[ADDRESS_SIZE])
{
    struct stat status;
    return snprintf(address, ADDRESS_SIZE, "%s/%s", directory, name) < ADDRESS_SIZE &&
           lstat(address, &status) == 0 && S_ISSOCK(status.st_mode) && status.st_uid == geteuid();
}
