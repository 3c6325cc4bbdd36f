#include "app/options.h"

#include "app/config.h"
#include "backend/backend.h"
#include "base/file_identity.h"
#include "base/memory.h"
#include "base/paths.h"
#include "protocol/json/suggest.h"
#include "protocol/support/text.h"

#include <getopt.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static constexpr double DEFAULT_IDLE_TIMEOUT_SECONDS = 10;
static constexpr double MAX_DURATION_SECONDS = 1'000'000;
static constexpr size_t PRINTED_PATH_SIZE = 4096;
// getopt_long() returns this value plus the option's index in OPTION_SPECS.
static constexpr int FIRST_OPTION_CODE = 256;

// The bits of option_spec.flags, in addition to those of run_mode.
enum : unsigned {
    ANY_MODE = RUN_DAEMON | RUN_RENDER,
    COMMAND_LINE_ONLY = 1 << 8, // rejected in the config file
    IS_PATH = 1 << 9,           // in the config file, relative to that file's directory
    PRINTS_AND_EXITS = 1 << 10,
#ifdef _WIN32
    PIPE_NAME_FLAGS = 0,
#else
    PIPE_NAME_FLAGS = IS_PATH,
#endif
};

typedef struct option_value {
    const char *name; // the flag or the quoted config key, for error messages
    const char *text;
    error_info *error;
} option_value;

static bool parse_number(option_value value, double min, double max, double *number)
{
    char *end = nullptr;
    *number = strtod(value.text, &end);
    if (end == value.text || *end || !(*number >= min && *number <= max))
        return set_error(value.error, ERROR_CODE_PARAMS, "%s is \"%s\"; it must be %.10g to %.10g",
                         value.name, value.text, min, max);
    return true;
}

static bool parse_count(option_value value, uint32_t min, uint32_t max, uint32_t *count)
{
    double number = 0;
    if (!parse_number(value, min, max, &number))
        return false;
    *count = (uint32_t)number;
    return *count == number ||
           set_error(value.error, ERROR_CODE_PARAMS, "%s is \"%s\"; it must be an integer",
                     value.name, value.text);
}

static bool set_rate(app_options *self, option_value value)
{
    return parse_count(value, ENGINE_MIN_RATE, ENGINE_MAX_RATE, &self->engine.rate);
}

static bool set_block_frames(app_options *self, option_value value)
{
    return parse_count(value, ENGINE_MIN_BLOCK, ENGINE_MAX_BLOCK, &self->engine.block_frames);
}

static bool set_max_voices(app_options *self, option_value value)
{
    return parse_count(value, 1, ENGINE_MAX_REAL_VOICES, &self->engine.max_voices);
}

static bool set_idle_timeout(app_options *self, option_value value)
{
    return parse_number(value, 0, MAX_DURATION_SECONDS, &self->idle_timeout_seconds);
}

static bool set_render_seconds(app_options *self, option_value value)
{
    return parse_number(value, 0, MAX_DURATION_SECONDS, &self->render_seconds);
}

static bool set_layout(app_options *self, option_value value)
{
    self->engine.speakers = layout_find_by_name(value.text);
    if (self->engine.speakers)
        return true;
    set_error(value.error, ERROR_CODE_PARAMS, "%s is \"%s\"; it must be one of", value.name,
              value.text);
    for (const speaker_layout *layout = speaker_layouts; layout->name; layout++)
        set_error(value.error, ERROR_CODE_PARAMS, "%s%s %s", value.error->message,
                  layout == speaker_layouts ? "" : ",", layout->name);
    return false;
}

static bool set_log_level(app_options *self, option_value value)
{
    static const char *const LEVEL_NAMES[] = {"error", "warning", "info", "debug"};
    for (size_t level = 0; level < COUNT_OF(LEVEL_NAMES); level++) {
        if (strcmp(LEVEL_NAMES[level], value.text) == 0) {
            self->log_level = (log_level)level;
            return true;
        }
    }
    return set_error(value.error, ERROR_CODE_PARAMS,
                     "%s is \"%s\"; it must be one of error, warning, info, debug", value.name,
                     value.text);
}

// If `set` is nullptr, the option stores its argument at `offset` in app_options, or stores true if
// it takes no argument.
typedef struct option_spec {
    const char *name;
    char short_name;
    const char *argument_name;
    unsigned flags;
    const char *help;
    bool (*set)(app_options *self, option_value value);
    size_t offset;
} option_spec;

static const app_options DEFAULT_OPTIONS = {.log_level = LOG_LEVEL_INFO,
                                            .backend = "auto",
                                            .render_seconds = -1,
                                            .idle_timeout_seconds = DEFAULT_IDLE_TIMEOUT_SECONDS};

#define STORED_IN(field) nullptr, offsetof(app_options, field)

static const option_spec OPTION_SPECS[] = {
    {"config", 0, "FILE", ANY_MODE | COMMAND_LINE_ONLY,
     "JSON file of these options; flags override it", STORED_IN(config_path)},
    {"pipe", 0, "NAME", RUN_DAEMON | PIPE_NAME_FLAGS,
     "pipe to listen on (default: VOLTEX_PIPE, or the default pipe)", STORED_IN(pipe_name)},
    {"backend", 0, "NAME", RUN_DAEMON, "auto (default), wasapi, cubeb, openal, wav or null",
     STORED_IN(backend)},
    {"device", 0, "NAME", RUN_DAEMON, "output device (default: the system's default device)",
     STORED_IN(device)},
    {"private", 0, nullptr, RUN_DAEMON | COMMAND_LINE_ONLY,
     "exit when standard input, a pipe from the parent, closes", STORED_IN(is_private)},
    {"list-devices", 0, nullptr, RUN_DAEMON | COMMAND_LINE_ONLY | PRINTS_AND_EXITS,
     "print the output devices and exit", STORED_IN(lists_devices)},
    {"output", 'o', "FILE", ANY_MODE | IS_PATH, "WAV file that render or the wav back end writes",
     STORED_IN(output_path)},
    {"rest-after", 0, "S", RUN_DAEMON,
     "idle time before the device is closed (default: 10; 0: never)", set_idle_timeout, 0},
    {"seconds", 0, "S", RUN_RENDER, "duration of a render (default: until the sound ends)",
     set_render_seconds, 0},
    {"rate", 0, "HZ", ANY_MODE, "sample rate of the mixer (default: the device's, or 48000)",
     set_rate, 0},
    {"block", 0, "FRAMES", ANY_MODE, "block size of the mixer (default: the device's, or 256)",
     set_block_frames, 0},
    {"layout", 0, "NAME", ANY_MODE,
     "speaker layout, listed below (default: the device's, or stereo)", set_layout, 0},
    {"max-voices", 0, "N", ANY_MODE, "maximum number of voices mixed at once (default: 1024)",
     set_max_voices, 0},
    {"log-level", 0, "LEVEL", ANY_MODE, "error, warning, info (default) or debug", set_log_level,
     0},
    {"help", 'h', nullptr, ANY_MODE | COMMAND_LINE_ONLY | PRINTS_AND_EXITS,
     "print this help and exit", STORED_IN(prints_help)},
    {"version", 0, nullptr, ANY_MODE | COMMAND_LINE_ONLY | PRINTS_AND_EXITS,
     "print the version and exit", STORED_IN(prints_version)},
};

void options_print_help(void)
{
    puts("Usage: voltexaudiod [OPTIONS]\n"
         "       voltexaudiod render SCRIPT -o OUT.wav [OPTIONS]\n"
         "       voltexaudiod service install [OPTIONS]\n"
         "       voltexaudiod service uninstall|start|stop|status\n"
         "\n"
         "The Voltex audio daemon mixes audio for the games and scripts that connect to its pipe.\n"
         "`render` mixes a script of JSON lines (- for standard input) to a file instead.\n"
         "`service` manages the Windows service.\n"
         "\n"
         "Options:");
    for (const option_spec *spec = OPTION_SPECS; spec < OPTION_SPECS + COUNT_OF(OPTION_SPECS);
         spec++) {
        char usage[32];
        snprintf(usage, sizeof usage, "--%s %s", spec->name,
                 spec->argument_name ? spec->argument_name : "");
        if (spec->short_name)
            printf("  -%c, %-18s %s\n", spec->short_name, usage, spec->help);
        else
            printf("      %-18s %s\n", usage, spec->help);
    }
    printf("\nLayouts:");
    for (const speaker_layout *layout = speaker_layouts; layout->name; layout++)
        printf("%s %s", layout == speaker_layouts ? "" : ",", layout->name);
    char *config_path = config_get_default_path();
    if (config_path) {
        char escaped[PRINTED_PATH_SIZE];
        voltex__text_escape(escaped, sizeof escaped, config_path);
        printf("\nWithout --config the daemon reads %s, if it exists.", escaped);
    }
    free(config_path);
    puts("\nVOLTEX_SIMD=sse2|avx2|avx512|neon limits the mixer's instruction set.");
}

static bool apply_option(app_options *self, const option_spec *spec, option_value value)
{
    if (spec->set)
        return spec->set(self, value);
    if (spec->argument_name)
        *(const char **)((char *)self + spec->offset) = value.text;
    else
        *(bool *)((char *)self + spec->offset) = true;
    return true;
}

typedef struct option_parser {
    app_options *options;
    run_mode mode;
    bool has_flag[COUNT_OF(OPTION_SPECS)]; // a flag overrides the config file
    char *config_directory;
    bool is_config_optional; // the player's config file must not make a game's daemon fail
} option_parser;

static bool apply_flag(option_parser *self, const option_spec *spec, const char *text,
                       error_info *error)
{
    char name[32];
    snprintf(name, sizeof name, "--%s", spec->name);
    if (!(spec->flags & self->mode))
        return set_error(error, ERROR_CODE_PARAMS, "%s is %s render", name,
                         self->mode == RUN_RENDER ? "not for" : "only for");
    // The client library puts --private and its own --pipe before the game's daemon_flags.
    if (self->options->is_private && (spec->flags & PRINTS_AND_EXITS))
        return set_error(error, ERROR_CODE_PARAMS,
                         "%s is not for a private daemon, which would exit", name);
    if (self->options->is_private && spec->offset == offsetof(app_options, pipe_name) &&
        self->has_flag[spec - OPTION_SPECS])
        return set_error(error, ERROR_CODE_PARAMS,
                         "--pipe is not for \"daemon_flags\", since the client library chooses a "
                         "private daemon's pipe");
    self->has_flag[spec - OPTION_SPECS] = true;
    return apply_option(self->options, spec, (option_value){name, text, error});
}

static const option_spec *find_spec_by_name(const char *key, error_info *error)
{
    suggestion hint = {.input = key};
    for (const option_spec *spec = OPTION_SPECS; spec < OPTION_SPECS + COUNT_OF(OPTION_SPECS);
         spec++) {
        if (strcmp(spec->name, key) == 0)
            return spec;
        suggest_add_candidate(&hint, spec->name);
    }
    suggest_set_error(&hint, ERROR_CODE_PARAMS, "key", error);
    return nullptr;
}

static bool on_config_setting(void *user, const char *key, const char *text, error_info *error)
{
    static char *stored_values[COUNT_OF(OPTION_SPECS)];
    option_parser *self = user;
    const option_spec *spec = find_spec_by_name(key, error);
    if (!spec)
        return false;
    char name[32];
    snprintf(name, sizeof name, "\"%s\"", spec->name);
    if (spec->flags & COMMAND_LINE_ONLY)
        return set_error(error, ERROR_CODE_PARAMS, "%s is only for the command line", name);
    // Opening the back end would reject the name too, but could not report the line number.
    if (spec->offset == offsetof(app_options, backend) && !output_has_backend(text, error))
        return set_error(error, ERROR_CODE_PARAMS, "%s: %s", name, error->message);
    size_t index = (size_t)(spec - OPTION_SPECS);
    free(stored_values[index]);
    stored_values[index] =
        path_join(spec->flags & IS_PATH ? self->config_directory : nullptr, text);
    if (self->is_config_optional && spec->offset == offsetof(app_options, output_path) &&
        file_identity_is_same(file_identity_from_path(stored_values[index]),
                              file_identity_from_path(self->options->config_path)))
        return set_error(error, ERROR_CODE_PARAMS, "%s would overwrite the config file", name);
    app_options updated = *self->options;
    if (!apply_option(&updated, spec, (option_value){name, stored_values[index], error}))
        return false;
    if (self->is_config_optional)
        updated.optional_settings |= 1U << index;
    // The daemon and render can share a config file, so a setting for the other mode is validated
    // but not applied.
    if ((spec->flags & self->mode) && !self->has_flag[index])
        *self->options = updated;
    return true;
}

// A render does not read the default config file, so that its output is the same for every user.
static bool read_config(option_parser *self, error_info *error)
{
    static char *default_path;
    app_options *options = self->options;
    if (!options->config_path && self->mode == RUN_DAEMON) {
        free(default_path);
        default_path = config_get_default_path();
        options->config_path = default_path && config_exists(default_path) ? default_path : nullptr;
        self->is_config_optional = options->is_private;
    }
    if (!options->config_path)
        return true;
    self->config_directory = path_get_directory(options->config_path);
    bool is_valid =
        config_read(options->config_path, self->is_config_optional, on_config_setting, self, error);
    free(self->config_directory);
    if (!is_valid && self->is_config_optional)
        log_warning("ignoring the config file: %s", error->message);
    return is_valid || self->is_config_optional;
}

static const option_spec *find_spec_by_code(int code)
{
    for (size_t index = 0; index < COUNT_OF(OPTION_SPECS); index++) {
        if (code == FIRST_OPTION_CODE + (int)index || code == OPTION_SPECS[index].short_name)
            return &OPTION_SPECS[index];
    }
    return nullptr;
}

static bool parse_flags(option_parser *self, int argc, char **argv, error_info *error)
{
    struct option long_options[COUNT_OF(OPTION_SPECS) + 1] = {0};
    for (size_t index = 0; index < COUNT_OF(OPTION_SPECS); index++)
        long_options[index] =
            (struct option){OPTION_SPECS[index].name,
                            OPTION_SPECS[index].argument_name ? required_argument : no_argument,
                            nullptr, FIRST_OPTION_CODE + (int)index};
    opterr = 0;
    optind = 0; // reinitialises getopt
    for (int code = 0; (code = getopt_long(argc, argv, ":o:h", long_options, nullptr)) != -1;) {
        const option_spec *spec = find_spec_by_code(code);
        if (!spec)
            return set_error(error, ERROR_CODE_PARAMS, "%s %s", argv[optind - 1],
                             code == ':' ? "needs a value" : "is not an option");
        if (!apply_flag(self, spec, optarg, error))
            return false;
    }
    return true;
}

bool options_parse(app_options *self, run_mode mode, int argc, char **argv, error_info *error)
{
    *self = DEFAULT_OPTIONS;
    option_parser parser = {.options = self, .mode = mode};
    if (!parse_flags(&parser, argc, argv, error))
        return false;
    if (self->prints_help || self->prints_version)
        return true;
    log_set_level(self->log_level);
    if (!read_config(&parser, error))
        return false;
    if (mode == RUN_RENDER && optind < argc)
        self->script_path = argv[optind++];
    if (optind < argc)
        return set_error(error, ERROR_CODE_PARAMS, "\"%s\" is neither a command nor an option",
                         argv[optind]);
    if (mode == RUN_RENDER && (!self->script_path || !self->output_path))
        return set_error(error, ERROR_CODE_PARAMS, "render needs a script and -o OUT.wav");

    self->engine.simd = kernels_select(getenv("VOLTEX_SIMD"), error);
    return self->engine.simd ||
           set_error(error, ERROR_CODE_PARAMS, "VOLTEX_SIMD: %s", error->message);
}

bool options_reset_output_setting(app_options *self, const error_info *error)
{
#define SETTING(name, member)                                                                      \
    {                                                                                              \
        name, offsetof(app_options, member), sizeof DEFAULT_OPTIONS.member                         \
    }
    static const struct {
        const char *name;
        size_t offset, size;
    } OUTPUT_SETTINGS[] = {
        SETTING("device", device),      SETTING("backend", backend),
        SETTING("output", output_path), SETTING("block", engine.block_frames),
        SETTING("rate", engine.rate),   SETTING("layout", engine.speakers),
    };
#undef SETTING
    static_assert(COUNT_OF(OPTION_SPECS) <= CHAR_BIT * sizeof self->optional_settings);
    for (size_t i = 0; i < COUNT_OF(OUTPUT_SETTINGS); i++) {
        error_info ignored_error;
        uint32_t bit = 1U << (size_t)(find_spec_by_name(OUTPUT_SETTINGS[i].name, &ignored_error) -
                                      OPTION_SPECS);
        if (!(self->optional_settings & bit))
            continue;
        self->optional_settings &= ~bit;
        memcpy((char *)self + OUTPUT_SETTINGS[i].offset,
               (const char *)&DEFAULT_OPTIONS + OUTPUT_SETTINGS[i].offset, OUTPUT_SETTINGS[i].size);
        log_warning("ignoring \"%s\" of %s: %s", OUTPUT_SETTINGS[i].name, self->config_path,
                    error->message);
        return true;
    }
    return false;
}
