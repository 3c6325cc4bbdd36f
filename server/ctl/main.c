// Parses the command line, runs the command, and selects the exit status.
#include "ctl/main.h"

#include "base/standard_streams.h"
#include "ctl/commands/commands.h"
#include "ctl/input/fields.h"
#include "ctl/output/method_help.h"
#include "ctl/output/print.h"
#include "ctl/support/allocator.h"
#include "ctl/support/interrupt.h"
#include "protocol/json/suggest.h"

#include <getopt.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum exit_status : int {
    STATUS_FAILED = 1,
    STATUS_USAGE_ERROR = 2,
    STATUS_NO_DAEMON = 3,
    STATUS_INTERRUPTED = 130,
};

typedef struct command_info {
    const char *name;
    const char *argument_syntax;
    int min_arguments, max_arguments;
    const char *method; // the method whose fields it accepts, as options and FIELD=VALUE
    bool (*run)(ctl_context *context);
    bool fails_on_interrupt;
    const char *help;
} command_info;

static bool command_help(ctl_context *context);

static const command_info commands[] = {
    {"play", "FILE", 1, 1, "voice.play", command_play, true, "play a sound to its end"},
    {"run", "SCRIPT", 1, 1, nullptr, command_run, true,
     "play a JSON-lines script (- for standard input)"},
    {"stop", "", 0, 0, "voice.stop", command_stop, false, "stop every voice of your scenes"},
    {"volume", "[LEVEL]", 0, 1, "device.volume", command_volume, false,
     "show or set the volume: 0 to 4, mute or unmute"},
    {"devices", "", 0, 0, nullptr, command_devices, false, "list the output devices"},
    {"device", "NAME", 1, 1, nullptr, command_device, false,
     "switch to an output device, or to `default`"},
    {"stats", "", 0, 0, nullptr, command_stats, false, "show the daemon's statistics"},
    {"scenes", "", 0, 0, nullptr, command_scenes, false, "list your scenes"},
    {"top", "", 0, 0, nullptr, command_top, false, "show buses, voices and load, live"},
    {"watch", "", 0, 0, nullptr, command_watch, false, "print a scene's notifications"},
    {"record", "FILE", 1, 1, nullptr, command_record, false,
     "save a scene for `voltexaudiod render`"},
    {"help", "[METHOD]", 0, 1, nullptr, command_help, false,
     "describe a method; `methods` lists all"},
    {0},
};

// An option whose value is FIRST_FIELD_OPTION or more sets the field of the same name. Those
// options come first in long_options.
static constexpr int FIRST_FIELD_OPTION = 256;
static constexpr size_t FIELD_OPTION_COUNT = 5;

static const struct option long_options[] = {
    {"position", required_argument, nullptr, FIRST_FIELD_OPTION},
    {"volume", required_argument, nullptr, FIRST_FIELD_OPTION + 1},
    {"pitch", required_argument, nullptr, FIRST_FIELD_OPTION + 2},
    {"fade", required_argument, nullptr, FIRST_FIELD_OPTION + 3},
    {"loop", no_argument, nullptr, FIRST_FIELD_OPTION + 4},
    {"pipe", required_argument, nullptr, 'p'},
    {"scene", required_argument, nullptr, 's'},
    {"json", no_argument, nullptr, 'j'},
    {"help", no_argument, nullptr, 'h'},
    {"version", no_argument, nullptr, 'V'},
    {0},
};

typedef struct command_line {
    const char *field_values[FIELD_OPTION_COUNT];
    bool is_help_requested;
    bool is_version_requested;
    command_info command;
} command_line;

static void print_usage(void)
{
    puts("Usage: voltexctl [OPTIONS] COMMAND\n"
         "       voltexctl [OPTIONS] METHOD [FIELD=VALUE...]\n"
         "\n"
         "Plays sounds through the Voltex audio daemon, and inspects its state.\n"
         "\n"
         "Commands:");
    for (const command_info *command = commands; command->name; command++)
        printf("  %s %-*s %s\n", command->name, 18 - (int)strlen(command->name),
               command->argument_syntax, command->help);
    puts("\nOptions:\n"
         "  --scene NAME        the scene to join (default for a method: your only one)\n"
         "  --pipe NAME         use only this daemon (default: VOLTEX_PIPE, or all of yours)\n"
         "  --json              print results as JSON\n"
         "  -h, --help          print this help and exit\n"
         "  --version           print the version and exit\n"
         "\n"
         "Options of play, which also takes any FIELD=VALUE of voice.play:\n"
         "  --position X,Y,Z    in metres: +X is right, +Y is up and -Z is ahead\n"
         "  --volume GAIN       linear gain; 1 is the original level\n"
         "  --pitch SPEED       playback speed; 2 is an octave up\n"
         "  --fade SECONDS      fade-in duration; also for stop and volume\n"
         "  --loop              repeat until Ctrl+C\n"
         "\n"
         "Examples:\n"
         "  voltexctl play engine.wav --loop --position 3,0,-2\n"
         "  voltexctl voice.set voice=car pitch=1.2");
}

static const command_info *find_command(const char *name)
{
    const command_info *command = commands;
    while (command->name && strcmp(command->name, name) != 0)
        command++;
    return command->name ? command : nullptr;
}

static bool set_unknown_command_error(ctl_context *context, const char *name)
{
    suggestion hint = {.input = name};
    for (const command_info *command = commands; command->name; command++)
        suggest_add_candidate(&hint, command->name);
    for (size_t i = 0; i < MSG_METHOD_COUNT; i++) {
        if (!voltex__msg_methods[i].is_notification)
            suggest_add_candidate(&hint, voltex__msg_methods[i].name);
    }
    context->is_usage_error = true;
    suggest_set_error(&hint, ERROR_CODE_METHOD, "command", &context->error);
    if (!hint.nearest)
        set_error(&context->error, ERROR_CODE_METHOD, "%s; `voltexctl help` lists them",
                  context->error.message);
    return false;
}

static bool print_help(ctl_context *context, const char *topic)
{
    if (topic && voltex__msg_find_method(topic))
        method_help_describe(voltex__msg_find_method(topic));
    else if (!topic || find_command(topic))
        print_usage();
    else if (!method_help_list(strcmp(topic, "methods") == 0 ? nullptr : topic))
        return set_unknown_command_error(context, topic);
    return true;
}

static bool command_help(ctl_context *context)
{
    return print_help(context, context->argument_count ? context->arguments[0] : nullptr);
}

static bool set_option_error(const char *argument, bool lacks_value, error_info *error)
{
    if (lacks_value)
        return set_error(error, ERROR_CODE_PARAMS, "%s needs a value", argument);
    suggestion hint = {.input = argument + strspn(argument, "-")};
    for (const struct option *option = long_options; option->name; option++)
        suggest_add_candidate(&hint, option->name);
    return suggest_set_error(&hint, ERROR_CODE_PARAMS, "option", error);
}

static bool parse_options(ctl_context *context, command_line *parsed, int argc, char **argv)
{
    opterr = 0;
    for (int option_code = 0;
         (option_code = getopt_long(argc, argv, ":h", long_options, nullptr)) != -1;) {
        if (option_code == ':' || option_code == '?')
            return set_option_error(argv[optind - 1], option_code == ':', &context->error);
        if (option_code >= FIRST_FIELD_OPTION)
            parsed->field_values[option_code - FIRST_FIELD_OPTION] =
                long_options[option_code - FIRST_FIELD_OPTION].has_arg ? optarg : "true";
        context->pipe = option_code == 'p' ? optarg : context->pipe;
        context->scene = option_code == 's' ? optarg : context->scene;
        context->is_json |= option_code == 'j';
        parsed->is_help_requested |= option_code == 'h';
        parsed->is_version_requested |= option_code == 'V';
    }
    context->command = optind < argc ? argv[optind++] : nullptr;
    context->arguments = argv + optind;
    context->argument_count = argc - optind;
    return true;
}

static bool select_command(ctl_context *context, command_info *command)
{
    const command_info *command_entry = find_command(context->command);
    const msg_method *method = voltex__msg_find_method(context->command);
    if (command_entry)
        *command = *command_entry;
    else if (method && !method->is_notification)
        *command =
            (command_info){.name = method->name, .method = method->name, .run = command_method};
    else
        set_unknown_command_error(context, context->command);
    return command->run;
}

static bool parse_arguments(ctl_context *context, const command_line *parsed)
{
    const command_info *command = &parsed->command;
    error_info *error = &context->error;
    const msg_method *method = command->method ? voltex__msg_find_method(command->method) : nullptr;
    if (context->argument_count < command->min_arguments)
        return set_error(error, ERROR_CODE_PARAMS, "%s needs a %s", command->name,
                         command->argument_syntax);
    for (int i = command->max_arguments; i < context->argument_count; i++) {
        if (!method)
            return set_error(error, ERROR_CODE_PARAMS, "%s does not take \"%s\"", command->name,
                             context->arguments[i]);
        if (!fields_add_pair(context->params, method, context->arguments[i], error))
            return false;
    }
    for (size_t i = 0; i < FIELD_OPTION_COUNT; i++) {
        if (parsed->field_values[i] && !method)
            return set_error(error, ERROR_CODE_PARAMS, "%s does not take --%s", command->name,
                             long_options[i].name);
        if (parsed->field_values[i] && !fields_add(context->params, method, long_options[i].name,
                                                   parsed->field_values[i], error))
            return false;
    }
    return true;
}

static int report_error(const ctl_context *context)
{
    print_diagnostic("%s", context->error.message);
    if (context->is_usage_error)
        return STATUS_USAGE_ERROR;
    bool is_unreachable = context->is_unreachable || context->error.code == ERROR_CODE_DISCONNECTED;
    return is_unreachable ? STATUS_NO_DAEMON : STATUS_FAILED;
}

static int run_command_line(ctl_context *context, int argc, char **argv)
{
    command_line parsed = {0};
    context->is_usage_error = true;
    if (!parse_options(context, &parsed, argc, argv))
        return report_error(context);
    if (parsed.is_version_requested) {
        puts("voltexctl " VOLTEX_VERSION);
        return EXIT_SUCCESS;
    }
    if (parsed.is_help_requested || !context->command)
        return print_help(context, context->command) ? EXIT_SUCCESS : report_error(context);
    if (!select_command(context, &parsed.command) || !parse_arguments(context, &parsed))
        return report_error(context);
    context->is_usage_error = false;
    bool needs_daemon = parsed.command.run != command_help;
    if ((needs_daemon && !daemon_list_init(&context->daemons, context->pipe, &context->error)) ||
        !parsed.command.run(context))
        return report_error(context);
    return parsed.command.fails_on_interrupt && interrupt_was_received() ? STATUS_INTERRUPTED
                                                                         : EXIT_SUCCESS;
}

int ctl_main(int argc, char **argv)
{
    allocator_init();
    ctl_context context = {.params = cJSON_CreateObject()};
    int status = run_command_line(&context, argc, argv);
    error_info output_error;
    if (!standard_streams_flush_output(&output_error)) {
        if (strcmp(context.error.message, output_error.message) != 0)
            print_diagnostic("%s", output_error.message);
        status = STATUS_FAILED;
    }
    channel_close(context.daemon);
    daemon_list_clear(&context.daemons);
    private_daemon_stop(context.private_daemon);
    cJSON_Delete(context.params);
    return status;
}
