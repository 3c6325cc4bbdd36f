// Detects a path that is missing only because of its spelling: letter case, Unicode normalisation
// form, or a backslash for a slash. The search uses blocking I/O. Any thread may call.
#ifndef VOLTEX_PROTOCOL_SUPPORT_PATH_HINT_H
#define VOLTEX_PROTOCOL_SUPPORT_PATH_HINT_H

#include "protocol/support/error.h"

enum {
    PATH_DIFFERS_IN_CASE = 1,
    PATH_DIFFERS_IN_NORMALIZATION = 2,
    PATH_DIFFERS_IN_SEPARATOR = 4
};

typedef struct path_hint_rules {
    // Compares two unequal names. Returns PATH_DIFFERS_* flags, or 0 if they differ in another way.
    unsigned (*compare_names)(const void *user_data, const char *requested, const char *existing);
    // Whether the user may list this directory or read this file. No other name is revealed.
    bool (*may_read)(const void *user_data, const char *path);
    const void *user_data;
    char separator; // the system's path separator
} path_hint_rules;

// If a file exists under another spelling of `path`, appends that and the cause to the message.
void voltex__path_hint_append(const char *path, const path_hint_rules *rules, error_info *error);

#endif
