#include "base/log.h"

#include "protocol/support/text.h"

#include <stdarg.h>
#include <stdio.h>

static constexpr int MAX_MESSAGE_BYTES = 2048;

static void write_to_stderr(log_level level, const char *message)
{
    static const char *const prefixes[] = {"error: ", "warning: ", "", ""};
    fprintf(stderr, "voltexaudiod: %s%s\n", prefixes[level], message);
    fflush(stderr);
}

static log_level max_level = LOG_LEVEL_INFO;
static log_sink current_sink = write_to_stderr;

void log_set_level(log_level level)
{
    max_level = level;
}

void log_set_sink(log_sink sink)
{
    current_sink = sink;
}

void log_write(log_level level, const char *format, ...)
{
    if (level > max_level)
        return;
    char message[MAX_MESSAGE_BYTES];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);

    // Messages contain names from clients, which must not inject log lines or terminal controls.
    char escaped_message[MAX_MESSAGE_BYTES * TEXT_ESCAPE_LENGTH];
    voltex__text_escape(escaped_message, sizeof escaped_message, message);
    current_sink(level, escaped_message);
}
