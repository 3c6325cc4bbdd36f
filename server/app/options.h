// Parses the command line and the config file. The strings in app_options are valid until the
// process exits or parses options again. Only one thread may call at a time.
#ifndef VOLTEX_APP_OPTIONS_H
#define VOLTEX_APP_OPTIONS_H

#include "base/log.h"
#include "engine/include/engine.h"

constexpr int EXIT_USAGE = 2;

typedef enum run_mode : unsigned {
    RUN_DAEMON = 1 << 0,
    RUN_RENDER = 1 << 1,
} run_mode;

typedef struct app_options {
    bool prints_help;
    bool prints_version;
    bool lists_devices;
    bool is_private;
    log_level log_level;

    const char *config_path; // the config file that was read, or nullptr
    const char *pipe_name;
    const char *backend;
    const char *device;
    const char *output_path;
    const char *script_path;
    double idle_timeout_seconds; // 0 for no timeout
    double render_seconds;       // negative to render until the sound ends

    // A member that is 0 or nullptr gets the device's value, or a render's default.
    engine_config engine;

    // One bit for each option that a private daemon read from the user's default config file.
    uint32_t optional_settings;
} app_options;

// argv[0] is skipped.
[[nodiscard]] bool options_parse(app_options *self, run_mode mode, int argc, char **argv,
                                 error_info *error);
void options_print_help(void);

// Handles a private daemon whose output failed to open with `error`. Resets the next optional
// setting that may be the cause, and logs a warning. Returns false if no such setting remains.
[[nodiscard]] bool options_reset_output_setting(app_options *self, const error_info *error);

#endif
