// Reads the config file: a JSON object whose keys are the long flag names. Nothing is retained.
// Main thread only.
#ifndef VOLTEX_APP_CONFIG_H
#define VOLTEX_APP_CONFIG_H

#include "protocol/support/error.h"

// `text` is the contents of a string or the digits of a number, and is valid only during the call.
typedef bool (*config_visitor)(void *user, const char *key, const char *text, error_info *error);

// Calls `visit` for each setting in order. Every error, including one from `visit`, is prefixed
// with the file and line. If `skips_invalid` is set, an invalid setting is logged as a warning and
// the remaining settings are still visited.
[[nodiscard]] bool config_read(const char *path, bool skips_invalid, config_visitor visit,
                               void *user, error_info *error);

// Returns the path of the file that is read without --config, which the caller frees, or nullptr if
// the system has no config directory.
char *config_get_default_path(void);

bool config_exists(const char *path);

#endif
