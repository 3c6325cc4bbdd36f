// The daemon's log: one line for each entry, written to standard error unless a sink is set.
// Allocates nothing. Any thread but the mixer thread may write.
#ifndef VOLTEX_BASE_LOG_H
#define VOLTEX_BASE_LOG_H

#include "protocol/support/error.h"

typedef enum log_level {
    LOG_LEVEL_ERROR,
    LOG_LEVEL_WARNING,
    LOG_LEVEL_INFO,
    LOG_LEVEL_DEBUG,
} log_level;

// Receives one entry, escaped by voltex__text_escape() and with no line ending.
typedef void (*log_sink)(log_level level, const char *message);

// Call both setters before other threads start. Entries more verbose than `level` are discarded.
void log_set_level(log_level level);
void log_set_sink(log_sink sink);

void log_write(log_level level, const char *format, ...) PRINTF_LIKE(2, 3);

#define log_error(...) log_write(LOG_LEVEL_ERROR, __VA_ARGS__)
#define log_warning(...) log_write(LOG_LEVEL_WARNING, __VA_ARGS__)
#define log_info(...) log_write(LOG_LEVEL_INFO, __VA_ARGS__)
#define log_debug(...) log_write(LOG_LEVEL_DEBUG, __VA_ARGS__)

#endif
