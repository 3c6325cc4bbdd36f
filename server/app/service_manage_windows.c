// `voltexaudiod service VERB`: installs and controls the service.
#include "app/options.h"
#include "app/service.h"
#include "app/service_windows.h"
#include "base/executable.h"
#include "base/log.h"
#include "base/memory.h"
#include "base/paths.h"
#include "base/wide_windows.h"
#include "protocol/support/buffer.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <windows.h>

#define EVENT_SOURCE_KEY                                                                           \
    L"SYSTEM\\CurrentControlSet\\Services\\EventLog\\Application\\" SERVICE_NAME

static constexpr DWORD POLL_INTERVAL_MS = 20;
static constexpr DWORD SECONDS_PER_DAY = 24 * 60 * 60;
static constexpr int EXIT_NOT_RUNNING = 3;
static constexpr int EXIT_NOT_INSTALLED = 4;

static int report_error(const char *verb, DWORD result_code)
{
    error_info error;
    if (result_code == ERROR_ACCESS_DENIED) {
        log_error("cannot %s the service without an administrator's rights; open the terminal "
                  "with \"Run as administrator\"",
                  verb);
    } else if (result_code == ERROR_SERVICE_DOES_NOT_EXIST) {
        log_error("the service is not installed; run \"voltexaudiod service install\"");
    } else if (result_code == ERROR_SERVICE_EXISTS) {
        log_error("the service is already installed; to change its flags, uninstall it first");
    } else {
        set_windows_error(&error, result_code, "cannot %s the service", verb);
        log_error("%s", error.message);
    }
    return EXIT_FAILURE;
}

static int report_success(const char *state)
{
    printf("The %ls service is %s.\n", SERVICE_NAME, state);
    return EXIT_SUCCESS;
}

static void append_repeated(byte_buffer *line, char character, size_t count)
{
    while (count--) {
        if (!voltex__buffer_append(line, &character, 1))
            abort_out_of_memory();
    }
}

// Quotes `argument` for a Windows command line, in which backslashes are literal unless they
// precede a quote, where each must be doubled.
static void append_argument(byte_buffer *line, const char *argument)
{
    append_repeated(line, ' ', line->size > 0);
    append_repeated(line, '"', 1);
    size_t backslash_count = 0;
    for (; *argument; argument++) {
        append_repeated(line, '\\', *argument == '"' ? backslash_count + 1 : 0);
        append_repeated(line, *argument, 1);
        backslash_count = *argument == '\\' ? backslash_count + 1 : 0;
    }
    append_repeated(line, '\\', backslash_count);
    append_repeated(line, '"', 1);
}

static wchar_t *make_command_line(int argc, char **argv)
{
    char *program_path = executable_get_path();
    if (!program_path)
        abort_out_of_memory(); // the only failure on Windows
    byte_buffer line = {0};
    append_argument(&line, program_path);
    append_argument(&line, "service");
    append_argument(&line, "run");
    for (int i = 0; i < argc; i++)
        append_argument(&line, argv[i]);
    append_repeated(&line, '\0', 1);
    wchar_t *wide_line = wide_from_utf8((const char *)line.data);
    voltex__buffer_free(&line);
    free(program_path);
    return wide_line;
}

static bool configure_service(SC_HANDLE service)
{
    static wchar_t description_text[] = L"Mixes and plays the sound of games that use Voltex.";
    // Windows removes all other privileges. SeImpersonatePrivilege is for opening files as a
    // client.
    static wchar_t privileges[] = L"SeChangeNotifyPrivilege\0SeImpersonatePrivilege\0";
    SC_ACTION restart_actions[] = {
        {SC_ACTION_RESTART, 100}, {SC_ACTION_RESTART, 1000}, {SC_ACTION_RESTART, 10000}};
    SERVICE_FAILURE_ACTIONSW recovery = {.dwResetPeriod = SECONDS_PER_DAY,
                                         .cActions = COUNT_OF(restart_actions),
                                         .lpsaActions = restart_actions};
    SERVICE_DESCRIPTIONW description = {description_text};
    SERVICE_REQUIRED_PRIVILEGES_INFOW required_privileges = {privileges};
    return ChangeServiceConfig2W(service, SERVICE_CONFIG_DESCRIPTION, &description) &&
           ChangeServiceConfig2W(service, SERVICE_CONFIG_FAILURE_ACTIONS, &recovery) &&
           (ChangeServiceConfig2W(service, SERVICE_CONFIG_REQUIRED_PRIVILEGES_INFO,
                                  &required_privileges) ||
            GetLastError() == ERROR_INVALID_LEVEL); // Wine lacks this setting
}

// Event 1 of EventCreate.exe, which is part of Windows, displays an entry's text unchanged.
static void register_event_source(void)
{
    static const wchar_t message_file[] = L"%SystemRoot%\\System32\\EventCreate.exe";
    DWORD types = EVENTLOG_ERROR_TYPE | EVENTLOG_WARNING_TYPE | EVENTLOG_INFORMATION_TYPE;
    RegSetKeyValueW(HKEY_LOCAL_MACHINE, EVENT_SOURCE_KEY, L"EventMessageFile", REG_EXPAND_SZ,
                    message_file, sizeof message_file);
    RegSetKeyValueW(HKEY_LOCAL_MACHINE, EVENT_SOURCE_KEY, L"TypesSupported", REG_DWORD, &types,
                    sizeof types);
}

// Paths must be absolute, because Windows starts a service in the system directory.
static bool validate_service_flags(int argc, char **argv)
{
    app_options options;
    error_info error;
    if (!options_parse(&options, RUN_DAEMON, argc + 1, argv - 1, &error)) {
        log_error("%s", error.message);
        return false;
    }
    const char *paths[] = {options.config_path, options.output_path};
    for (size_t i = 0; i < COUNT_OF(paths); i++) {
        if (paths[i] && !path_is_absolute(paths[i])) {
            log_error("\"%s\" is a relative path; the service needs an absolute path", paths[i]);
            return false;
        }
    }
    return true;
}

static int install_service(int argc, char **argv)
{
    if (!validate_service_flags(argc, argv))
        return EXIT_FAILURE;
    SC_HANDLE manager = OpenSCManagerW(nullptr, nullptr, SC_MANAGER_CREATE_SERVICE);
    if (!manager)
        return report_error("install", GetLastError());
    wchar_t *command = make_command_line(argc, argv);
    SC_HANDLE service =
        CreateServiceW(manager, SERVICE_NAME, L"Voltex Audio", SERVICE_ALL_ACCESS,
                       SERVICE_WIN32_OWN_PROCESS, SERVICE_AUTO_START, SERVICE_ERROR_NORMAL, command,
                       nullptr, nullptr, L"Audiosrv\0", L"NT AUTHORITY\\LocalService", L"");
    DWORD result_code = service && configure_service(service) ? NO_ERROR : GetLastError();
    if (service && result_code)
        DeleteService(service);
    if (service)
        CloseServiceHandle(service);
    CloseServiceHandle(manager);
    free(command);
    if (result_code)
        return report_error("install", result_code);
    register_event_source();
    return report_success("installed; start it with \"voltexaudiod service start\"");
}

// Waits until the service is running or stopped. Returns that state, the current state on timeout,
// or 0 if the query fails.
static DWORD wait_for_stable_state(SC_HANDLE service)
{
    ULONGLONG deadline_ms = GetTickCount64() + SERVICE_TRANSITION_TIMEOUT_MS;
    SERVICE_STATUS status;
    for (; QueryServiceStatus(service, &status); Sleep(POLL_INTERVAL_MS)) {
        DWORD state = status.dwCurrentState;
        if (state == SERVICE_RUNNING || state == SERVICE_STOPPED || GetTickCount64() > deadline_ms)
            return state;
    }
    return 0;
}

static int start_service(SC_HANDLE service)
{
    DWORD result_code =
        wait_for_stable_state(service) == SERVICE_RUNNING || StartServiceW(service, 0, nullptr)
            ? NO_ERROR
            : GetLastError();
    if (result_code == ERROR_ACCESS_DENIED) {
        // The handle already has SERVICE_START, so the denial concerns the service's own account.
        log_error(
            "the service's account cannot read voltexaudiod.exe; move its directory to Program "
            "Files and install the service again");
        return EXIT_FAILURE;
    }
    if (result_code && result_code != ERROR_SERVICE_ALREADY_RUNNING)
        return report_error("start", result_code);
    if (wait_for_stable_state(service) == SERVICE_RUNNING)
        return report_success("running");
    log_error("the service did not start; see the Application event log, under the source %ls",
              SERVICE_NAME);
    return EXIT_FAILURE;
}

static DWORD stop_and_wait(SC_HANDLE service)
{
    SERVICE_STATUS status;
    if (wait_for_stable_state(service) != SERVICE_STOPPED &&
        !ControlService(service, SERVICE_CONTROL_STOP, &status) &&
        GetLastError() != ERROR_SERVICE_NOT_ACTIVE)
        return GetLastError();
    return wait_for_stable_state(service) == SERVICE_STOPPED ? NO_ERROR
                                                             : ERROR_SERVICE_REQUEST_TIMEOUT;
}

static int stop_service(SC_HANDLE service)
{
    DWORD result_code = stop_and_wait(service);
    return result_code ? report_error("stop", result_code) : report_success("stopped");
}

static int uninstall_service(SC_HANDLE service)
{
    DWORD result_code = stop_and_wait(service);
    if (result_code || !DeleteService(service))
        return report_error("uninstall", result_code ? result_code : GetLastError());
    RegDeleteKeyW(HKEY_LOCAL_MACHINE, EVENT_SOURCE_KEY);
    return report_success("uninstalled");
}

static int print_status(SC_HANDLE service)
{
    SERVICE_STATUS status;
    if (!QueryServiceStatus(service, &status))
        return report_error("query", GetLastError());
    DWORD state = status.dwCurrentState;
    report_success(state == SERVICE_RUNNING         ? "running"
                   : state == SERVICE_START_PENDING ? "starting"
                   : state == SERVICE_STOP_PENDING  ? "stopping"
                                                    : "stopped");
    return state == SERVICE_RUNNING ? EXIT_SUCCESS : EXIT_NOT_RUNNING;
}

typedef struct service_action {
    const char *verb;
    DWORD access_rights;
    int (*run)(SC_HANDLE service);
} service_action;

static int run_action(const service_action *action)
{
    SC_HANDLE manager = OpenSCManagerW(nullptr, nullptr, SC_MANAGER_CONNECT);
    if (!manager)
        return report_error(action->verb, GetLastError());
    SC_HANDLE service =
        OpenServiceW(manager, SERVICE_NAME, action->access_rights | SERVICE_QUERY_STATUS);
    int exit_status = EXIT_NOT_INSTALLED;
    if (service) {
        exit_status = action->run(service);
        CloseServiceHandle(service);
    } else if (action->run == print_status && GetLastError() == ERROR_SERVICE_DOES_NOT_EXIST) {
        report_success("not installed");
    } else {
        exit_status = report_error(action->verb, GetLastError());
    }
    CloseServiceHandle(manager);
    return exit_status;
}

int service_run_command(const char *verb, int argc, char **argv)
{
    static const service_action ACTIONS[] = {
        {"uninstall", SERVICE_STOP | DELETE, uninstall_service},
        {"start", SERVICE_START, start_service},
        {"stop", SERVICE_STOP, stop_service},
        {"status", 0, print_status}};
    if (strcmp(verb, "install") == 0)
        return install_service(argc, argv);
    for (size_t i = 0; i < COUNT_OF(ACTIONS); i++) {
        if (strcmp(verb, ACTIONS[i].verb) != 0)
            continue;
        if (argc == 0)
            return run_action(&ACTIONS[i]);
        log_error("\"service %s\" takes no flags; give them to \"service install\"", verb);
        return EXIT_FAILURE;
    }
    log_error("\"service %s\" is unknown; use install, uninstall, start, stop or status", verb);
    return EXIT_FAILURE;
}
