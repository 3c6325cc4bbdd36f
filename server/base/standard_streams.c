#include "base/standard_streams.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

bool standard_streams_flush_output(error_info *error)
{
    static int first_errno;
    if ((fflush(stdout) != 0 || ferror(stdout)) && !first_errno)
        first_errno = errno ? errno : EIO;
    return !first_errno || set_error(error, ERROR_CODE_SYSTEM, "cannot write standard output: %s",
                                     strerror(first_errno));
}
