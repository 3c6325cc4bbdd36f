// Selects the command to run from the command line.
#include "app/daemon.h"
#include "app/entry.h"
#include "app/render.h"
#include "app/service.h"
#include "app/startup_error.h"
#include "backend/backend.h"
#include "base/standard_streams.h"
#include "protocol/generated/messages.h"
#include "protocol/support/text.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static constexpr size_t DEVICE_TEXT_SIZE = 4096;

static int report_usage_error(const app_options *options, const char *message)
{
    error_info error;
    set_error(&error, ERROR_CODE_PARAMS, "%s (see voltexaudiod --help)", message);
    startup_error_report(options, error.message);
    return EXIT_USAGE;
}

static void print_device(void *, const output_device *device)
{
    char name[DEVICE_TEXT_SIZE];
    char id[DEVICE_TEXT_SIZE];
    voltex__text_escape(name, sizeof name, device->name);
    voltex__text_escape(id, sizeof id, device->id);
    printf("%c %s (%u Hz, %u channels)\n    %s\n", device->is_default ? '*' : ' ', name,
           device->rate, device->channels, id);
}

static int print_devices(const char *backend)
{
    error_info error;
    if (output_list_devices(backend, print_device, nullptr, &error))
        return EXIT_SUCCESS;
    log_error("%s", error.message);
    return EXIT_FAILURE;
}

static int run_as_service(void *options)
{
    return daemon_run(options, true);
}

static int run_command(int argc, char **argv)
{
    const char *command = argc > 1 ? argv[1] : "";
    bool is_render = strcmp(command, "render") == 0;
    bool is_service = strcmp(command, "service") == 0;
    const char *verb = is_service && argc > 2 && argv[2][0] != '-' ? argv[2] : nullptr;
    int command_word_count = is_render + is_service + (verb != nullptr);

    app_options options;
    error_info error;
    if (!options_parse(&options, is_render ? RUN_RENDER : RUN_DAEMON, argc - command_word_count,
                       argv + command_word_count, &error))
        return report_usage_error(&options, error.message);
    log_set_level(options.log_level);

    if (options.prints_help) {
        options_print_help();
        return EXIT_SUCCESS;
    }
    if (options.prints_version) {
        printf("voltexaudiod %s (protocol %d)\n", VOLTEX_VERSION, PROTOCOL_VERSION);
        return EXIT_SUCCESS;
    }
    if (options.lists_devices)
        return print_devices(options.backend);
    input_guard guard = input_guard_create(options.output_path);
    if (!input_guard_check_file(&guard, file_identity_from_path(options.config_path), "config file",
                                options.config_path)) {
        startup_error_report(&options, guard.error.message);
        return EXIT_FAILURE;
    }
    if (is_render)
        return render_run(&options, &guard);
    if (!is_service)
        return daemon_run(&options, false);
    if (!verb)
        return report_usage_error(
            &options, "service needs one of install, uninstall, start, stop and status");
    if (strcmp(verb, "run") == 0)
        return service_run(run_as_service, &options);
    return service_run_command(verb, argc - command_word_count - 1, argv + command_word_count + 1);
}

int app_main(int argc, char **argv)
{
    int exit_status = run_command(argc, argv);
    error_info error;
    if (standard_streams_flush_output(&error))
        return exit_status;
    log_error("%s", error.message);
    return exit_status == EXIT_SUCCESS ? EXIT_FAILURE : exit_status;
}
