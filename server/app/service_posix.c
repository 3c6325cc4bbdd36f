#include "app/service.h"
#include "base/log.h"

#include <stdlib.h>

static int report_unsupported(void)
{
    log_error("\"service\" is for Windows only; on this system, run voltexaudiod as your own user");
    return EXIT_FAILURE;
}

int service_run_command(const char *, int, char **)
{
    return report_unsupported();
}

int service_run(service_main_function, void *)
{
    return report_unsupported();
}

void service_set_stop_callback(void (*)(void *), void *)
{
}
