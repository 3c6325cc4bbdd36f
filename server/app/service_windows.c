// The running service: reports its state to the service manager, and logs to the event log.
#include "app/service_windows.h"
#include "app/service.h"
#include "base/log.h"
#include "base/wide_windows.h"

#include <stdlib.h>
#include <windows.h>

// The state is global because Windows passes no user pointer to service_main(). A process runs only
// one service.
static struct {
    service_main_function main_function;
    void *user;
    int exit_status;
    HANDLE event_log;
    SERVICE_STATUS_HANDLE status_handle;
    SRWLOCK lock; // guards the members below, and serialises status reports
    DWORD checkpoint;
    void (*stop)(void *);
    void *stop_user;
} service = {.lock = SRWLOCK_INIT};

static void write_to_event_log(log_level level, const char *text)
{
    WORD type = level == LOG_LEVEL_ERROR     ? EVENTLOG_ERROR_TYPE
                : level == LOG_LEVEL_WARNING ? EVENTLOG_WARNING_TYPE
                                             : EVENTLOG_INFORMATION_TYPE;
    wchar_t *wide_text = wide_from_utf8(text);
    const wchar_t *strings[] = {wide_text};
    ReportEventW(service.event_log, type, 0, 1, nullptr, 1, 0, strings, nullptr);
    free(wide_text);
}

static void report_state(DWORD state)
{
    SERVICE_STATUS status = {.dwServiceType = SERVICE_WIN32_OWN_PROCESS, .dwCurrentState = state};
    if (state == SERVICE_RUNNING) {
        status.dwControlsAccepted = SERVICE_ACCEPT_STOP | SERVICE_ACCEPT_SHUTDOWN;
    } else if (state != SERVICE_STOPPED) {
        status.dwWaitHint = SERVICE_TRANSITION_TIMEOUT_MS;
        status.dwCheckPoint = ++service.checkpoint; // an unchanged value would indicate a hang
    } else if (service.exit_status) {
        status.dwWin32ExitCode = ERROR_SERVICE_SPECIFIC_ERROR;
        status.dwServiceSpecificExitCode = (DWORD)service.exit_status;
    }
    SetServiceStatus(service.status_handle, &status);
}

static DWORD WINAPI on_service_control(DWORD control, DWORD, void *, void *)
{
    if (control != SERVICE_CONTROL_STOP && control != SERVICE_CONTROL_SHUTDOWN)
        return control == SERVICE_CONTROL_INTERROGATE ? NO_ERROR : ERROR_CALL_NOT_IMPLEMENTED;
    AcquireSRWLockExclusive(&service.lock);
    if (service.stop) {
        report_state(SERVICE_STOP_PENDING);
        service.stop(service.stop_user);
    }
    ReleaseSRWLockExclusive(&service.lock);
    return NO_ERROR;
}

void service_set_stop_callback(void (*stop)(void *), void *user)
{
    if (!service.status_handle)
        return;
    AcquireSRWLockExclusive(&service.lock);
    service.stop = stop;
    service.stop_user = user;
    report_state(stop ? SERVICE_RUNNING : SERVICE_STOP_PENDING);
    ReleaseSRWLockExclusive(&service.lock);
}

static void WINAPI service_main(DWORD, wchar_t **)
{
    service.event_log = RegisterEventSourceW(nullptr, SERVICE_NAME);
    if (service.event_log)
        log_set_sink(write_to_event_log);
    service.status_handle =
        RegisterServiceCtrlHandlerExW(SERVICE_NAME, on_service_control, nullptr);
    if (!service.status_handle) {
        log_error("cannot reach the service manager (error %lu)", GetLastError());
        ExitProcess(EXIT_FAILURE);
    }
    report_state(SERVICE_START_PENDING);
    service.exit_status = service.main_function(service.user);
    report_state(SERVICE_STOPPED);
}

int service_run(service_main_function main_function, void *user)
{
    static wchar_t name[] = SERVICE_NAME;
    const SERVICE_TABLE_ENTRYW dispatch_table[] = {{name, service_main}, {nullptr, nullptr}};
    service.main_function = main_function;
    service.user = user;
    if (StartServiceCtrlDispatcherW(dispatch_table))
        return service.exit_status;
    log_error("only Windows itself runs \"service run\"; use \"voltexaudiod service start\"");
    return EXIT_FAILURE;
}
