#include "backend/realtime.h"

#include <windows.h>

#include <avrt.h>

// The value of CREATE_WAITABLE_TIMER_HIGH_RESOLUTION, which requires Windows 10 version 1803.
static constexpr int HIGH_RESOLUTION = 2;

static thread_local HANDLE mmcss_task;
static thread_local HANDLE timer;

void realtime_enter(void)
{
    DWORD index = 0;
    mmcss_task = AvSetMmThreadCharacteristicsW(L"Pro Audio", &index);
    if (!mmcss_task)
        SetThreadPriority(GetCurrentThread(), THREAD_PRIORITY_TIME_CRITICAL);
    timer = CreateWaitableTimerExW(nullptr, nullptr, HIGH_RESOLUTION, TIMER_ALL_ACCESS);
}

void realtime_leave(void)
{
    if (mmcss_task)
        AvRevertMmThreadCharacteristics(mmcss_task);
    if (timer)
        CloseHandle(timer);
}

void realtime_sleep(uint64_t nanoseconds)
{
    LARGE_INTEGER relative_time = {.QuadPart = -(LONGLONG)(nanoseconds / 100) - 1};
    if (timer && SetWaitableTimer(timer, &relative_time, 0, nullptr, nullptr, FALSE))
        WaitForSingleObject(timer, INFINITE);
    else
        Sleep((DWORD)(nanoseconds / 1000000) + 1);
}
