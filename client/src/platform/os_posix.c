// These macros select the POSIX strerror_r instead of glibc's variant.
#undef _GNU_SOURCE
#define _POSIX_C_SOURCE 200809L // NOLINT(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp)
#define _DARWIN_C_SOURCE        // NOLINT(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp)

#include "platform/os.h"

#include "protocol/support/macros.h"

#include <errno.h>
#include <signal.h>
#include <string.h>
#include <time.h>

void voltex__os_mutex_init(os_mutex *mutex)
{
    pthread_mutex_init(mutex, NULL);
}

void voltex__os_mutex_destroy(os_mutex *mutex)
{
    pthread_mutex_destroy(mutex);
}

void voltex__os_lock(os_mutex *mutex)
{
    pthread_mutex_lock(mutex);
}

void voltex__os_unlock(os_mutex *mutex)
{
    pthread_mutex_unlock(mutex);
}

// macOS cannot use the monotonic clock for a condition variable, so it uses the real-time clock.
#ifdef __APPLE__
#define CONDITION_CLOCK CLOCK_REALTIME
#else
#define CONDITION_CLOCK CLOCK_MONOTONIC
#endif

void voltex__os_condition_init(os_condition *condition)
{
    pthread_condattr_t attributes;
    pthread_condattr_init(&attributes);
#ifndef __APPLE__
    pthread_condattr_setclock(&attributes, CONDITION_CLOCK);
#endif
    pthread_cond_init(condition, &attributes);
    pthread_condattr_destroy(&attributes);
}

void voltex__os_condition_destroy(os_condition *condition)
{
    pthread_cond_destroy(condition);
}

void voltex__os_wake_all(os_condition *condition)
{
    pthread_cond_broadcast(condition);
}

void voltex__os_wait(os_condition *condition, os_mutex *mutex)
{
    pthread_cond_wait(condition, mutex);
}

static double read_clock(clockid_t clock)
{
    struct timespec now;
    clock_gettime(clock, &now);
    return (double)now.tv_sec + (double)now.tv_nsec * 1e-9;
}

bool voltex__os_wait_until(os_condition *condition, os_mutex *mutex, double deadline)
{
    double remaining_seconds = deadline - voltex__os_get_seconds();
    if (!(remaining_seconds > 0))
        return false;
    double end = read_clock(CONDITION_CLOCK) + MIN(remaining_seconds, 1);
    struct timespec timeout_time = {.tv_sec = (time_t)end};
    timeout_time.tv_nsec = (long)((end - (double)timeout_time.tv_sec) * 1e9);
    pthread_cond_timedwait(condition, mutex, &timeout_time);
    return true;
}

static void *enter_thread(void *argument)
{
    os_thread *thread = argument;
    thread->run(thread->user_data);
    return NULL;
}

bool voltex__os_thread_start(os_thread *thread, void (*run)(void *user_data), void *user_data)
{
    sigset_t all_signals;
    sigset_t previous_mask;
    sigfillset(&all_signals);
    thread->run = run;
    thread->user_data = user_data;
    pthread_sigmask(SIG_SETMASK, &all_signals, &previous_mask);
    thread->is_started = pthread_create(&thread->handle, NULL, enter_thread, thread) == 0;
    pthread_sigmask(SIG_SETMASK, &previous_mask, NULL);
    return thread->is_started;
}

void voltex__os_thread_join(os_thread *thread)
{
    if (thread->is_started)
        pthread_join(thread->handle, NULL);
    thread->is_started = false;
}

uintptr_t voltex__os_get_thread_id(void)
{
    return (uintptr_t)pthread_self();
}

double voltex__os_get_seconds(void)
{
    return read_clock(CLOCK_MONOTONIC);
}

os_error_text voltex__os_get_last_error(void)
{
    os_error_text message = {"an unknown error"};
    strerror_r(errno, message.text, sizeof message.text);
    return message;
}
