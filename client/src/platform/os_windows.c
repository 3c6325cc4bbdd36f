#include "platform/os.h"

#include "protocol/support/macros.h"

#include <process.h>
#include <stdio.h>

void voltex__os_mutex_init(os_mutex *mutex)
{
    InitializeSRWLock(mutex);
}

void voltex__os_mutex_destroy(os_mutex *mutex)
{
    (void)mutex; // An SRW lock owns no resources.
}

void voltex__os_lock(os_mutex *mutex)
{
    AcquireSRWLockExclusive(mutex);
}

void voltex__os_unlock(os_mutex *mutex)
{
    ReleaseSRWLockExclusive(mutex);
}

void voltex__os_condition_init(os_condition *condition)
{
    InitializeConditionVariable(condition);
}

void voltex__os_condition_destroy(os_condition *condition)
{
    (void)condition; // A condition variable owns no resources.
}

void voltex__os_wake_all(os_condition *condition)
{
    WakeAllConditionVariable(condition);
}

void voltex__os_wait(os_condition *condition, os_mutex *mutex)
{
    SleepConditionVariableSRW(condition, mutex, INFINITE, 0);
}

bool voltex__os_wait_until(os_condition *condition, os_mutex *mutex, double deadline)
{
    double remaining_seconds = deadline - voltex__os_get_seconds();
    if (!(remaining_seconds > 0))
        return false;
    SleepConditionVariableSRW(condition, mutex, (DWORD)(MIN(remaining_seconds, 1) * 1000) + 1, 0);
    return true;
}

static unsigned __stdcall enter_thread(void *argument)
{
    os_thread *thread = argument;
    thread->run(thread->user_data);
    return 0;
}

bool voltex__os_thread_start(os_thread *thread, void (*run)(void *user_data), void *user_data)
{
    thread->run = run;
    thread->user_data = user_data;
    thread->handle = (HANDLE)_beginthreadex(NULL, 0, enter_thread, thread, 0, NULL);
    thread->is_started = thread->handle != NULL;
    return thread->is_started;
}

void voltex__os_thread_join(os_thread *thread)
{
    if (thread->is_started) {
        WaitForSingleObject(thread->handle, INFINITE);
        CloseHandle(thread->handle);
    }
    thread->is_started = false;
}

uintptr_t voltex__os_get_thread_id(void)
{
    return GetCurrentThreadId();
}

double voltex__os_get_seconds(void)
{
    LARGE_INTEGER ticks;
    LARGE_INTEGER rate;
    QueryPerformanceCounter(&ticks);
    QueryPerformanceFrequency(&rate);
    return (double)ticks.QuadPart / (double)rate.QuadPart;
}

os_error_text voltex__os_get_last_error(void)
{
    DWORD code = GetLastError();
    os_error_text message = {""};
    wchar_t wide[sizeof message.text];
    DWORD flags =
        FORMAT_MESSAGE_FROM_SYSTEM | FORMAT_MESSAGE_IGNORE_INSERTS | FORMAT_MESSAGE_MAX_WIDTH_MASK;
    DWORD length = FormatMessageW(flags, NULL, code, 0, wide, ARRAYSIZE(wide), NULL);
    while (length > 0 && (wide[length - 1] == L' ' || wide[length - 1] == L'.'))
        length--;
    if (length == 0 || !WideCharToMultiByte(CP_UTF8, 0, wide, (int)length, message.text,
                                            sizeof message.text - 1, NULL, NULL))
        snprintf(message.text, sizeof message.text, "Windows error %lu", code);
    return message;
}
