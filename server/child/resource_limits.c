#include "child/resource_limits.h"

#include "child/child.h"

#include <stdio.h>
#include <string.h>

bool resource_limits_init(const char *program_name, int argc, char **argv)
{
    if (argc != 2 || strcmp(argv[1], CHILD_FLAG) != 0) {
        (void)fprintf(stderr, "%s is started by voltexaudiod, and cannot be run directly.\n",
                      program_name);
        return false;
    }
    resource_limits_apply();
    return true;
}
