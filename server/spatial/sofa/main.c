// voltex-sofa: the daemon's child process that converts one SOFA file. The input is a 64-bit size
// and that many bytes. The output is an error_info, followed by the hrtf_table if its code is
// ERROR_CODE_NONE.
#include "child/channel.h"
#include "child/resource_limits.h"
#include "spatial/sofa/sofa.h"

#include <stdlib.h>

int main(int argc, char **argv)
{
    if (!resource_limits_init("voltex-sofa", argc, argv))
        return EXIT_FAILURE;
    uint64_t size = 0;
    channel_receive(&size, sizeof size);
    void *bytes = malloc(size ? size : 1);
    if (!bytes)
        return EXIT_FAILURE;
    channel_receive(bytes, size);
    resource_limits_set_busy(true);

    static hrtf_table table;
    error_info error = {0};
    bool ok = sofa_convert(bytes, size, &table, &error);
    free(bytes);
    channel_send(ok ? &(error_info){0} : &error, sizeof error);
    if (ok)
        channel_send(&table, sizeof table);
    return EXIT_SUCCESS;
}
