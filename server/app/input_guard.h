// Detects when the WAV output or standard output is also an input file, which the run would
// overwrite. The caller owns the struct. Main thread only.
#ifndef VOLTEX_APP_INPUT_GUARD_H
#define VOLTEX_APP_INPUT_GUARD_H

#include "base/file_identity.h"
#include "protocol/message.h"
#include "protocol/support/error.h"

typedef struct input_guard {
    const char *output_path; // borrowed
    file_identity output;
    file_identity standard_output;
    error_info error; // the first conflict; ERROR_CODE_NONE until there is one
} input_guard;

// Must be called before any output is written. `output_path` may be nullptr.
input_guard input_guard_create(const char *output_path);

// `role` and `path` describe the input in the error message. Returns false if this check or an
// earlier one found a conflict.
bool input_guard_check_file(input_guard *guard, file_identity input, const char *role,
                            const char *path);

// Checks the files that `command` will load, immediately or at its scheduled time, including a
// bank's clips. Relative paths are resolved against `directory`.
void input_guard_check_command(input_guard *guard, const char *directory,
                               const msg_command *command);

#endif
