#include "app/startup_error.h"

#include "protocol/support/text.h"

#include <stdio.h>
#include <uv.h>

void startup_error_report(const app_options *options, const char *message)
{
    log_error("%s", message);
    if (!options->is_private || uv_guess_handle(1) != UV_NAMED_PIPE)
        return;
    char escaped[ERROR_MESSAGE_SIZE];
    voltex__text_escape(escaped, sizeof escaped, message);
    fputs(escaped, stdout);
    fflush(stdout);
}
