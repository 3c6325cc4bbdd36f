// Locks, threads and time, using only the operating system. The caller owns each struct. Any thread
// may call.
#ifndef VOLTEX_PLATFORM_OS_H
#define VOLTEX_PLATFORM_OS_H

#include <stdbool.h>
#include <stdint.h>

#ifdef _WIN32
#include <windows.h>
typedef SRWLOCK os_mutex;
typedef CONDITION_VARIABLE os_condition;
typedef HANDLE os_thread_handle;
#else
#include <pthread.h>
typedef pthread_mutex_t os_mutex;
typedef pthread_cond_t os_condition;
typedef pthread_t os_thread_handle;
#endif

// A zeroed struct is a thread that was never started.
typedef struct os_thread {
    os_thread_handle handle;
    void (*run)(void *user_data);
    void *user_data;
    bool is_started;
} os_thread;

void voltex__os_mutex_init(os_mutex *mutex);
void voltex__os_mutex_destroy(os_mutex *mutex);
void voltex__os_lock(os_mutex *mutex);
void voltex__os_unlock(os_mutex *mutex);

void voltex__os_condition_init(os_condition *condition);
void voltex__os_condition_destroy(os_condition *condition);
void voltex__os_wake_all(os_condition *condition);

// Both functions may wake spuriously. voltex__os_wait_until returns false once `deadline`, on the
// clock of voltex__os_get_seconds, has passed.
void voltex__os_wait(os_condition *condition, os_mutex *mutex);
bool voltex__os_wait_until(os_condition *condition, os_mutex *mutex, double deadline);

// The new thread blocks all signals, so that it receives none of the game's.
bool voltex__os_thread_start(os_thread *thread, void (*run)(void *user_data), void *user_data);
void voltex__os_thread_join(os_thread *thread);
uintptr_t voltex__os_get_thread_id(void);

// Returns the time on a monotonic clock.
double voltex__os_get_seconds(void);

typedef struct os_error_text {
    char text[200];
} os_error_text;

// Returns the message for errno, or for GetLastError on Windows.
os_error_text voltex__os_get_last_error(void);

#endif
