#include "child/resource_limits.h"

#include <windows.h>

void resource_limits_apply(void)
{
    SetErrorMode(SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX | SEM_NOOPENFILEERRORBOX);
    // Ctrl+C signals every process on the console, but only the daemon should terminate its
    // decoders.
    SetConsoleCtrlHandler(nullptr, TRUE);
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits = {
        .BasicLimitInformation = {.LimitFlags = JOB_OBJECT_LIMIT_PROCESS_MEMORY |
                                                JOB_OBJECT_LIMIT_ACTIVE_PROCESS |
                                                JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION,
                                  .ActiveProcessLimit = 1},
        .ProcessMemoryLimit = CHILD_MAX_MEMORY_BYTES};
    HANDLE job = CreateJobObjectW(nullptr, nullptr);
    if (job &&
        SetInformationJobObject(job, JobObjectExtendedLimitInformation, &limits, sizeof limits))
        AssignProcessToJobObject(job, GetCurrentProcess());
}

// No watchdog is needed: libuv puts this process in a job object that terminates with the daemon.
void resource_limits_set_busy(bool)
{
}
