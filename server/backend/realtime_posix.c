#include "backend/realtime.h"

#include <pthread.h>
#include <sched.h>
#include <time.h>

static constexpr int NANOSECONDS_PER_SECOND = 1000000000;

void realtime_enter(void)
{
    // The lowest real-time priority is above every ordinary thread and below the sound server.
    struct sched_param lowest = {.sched_priority = sched_get_priority_min(SCHED_RR)};
    pthread_setschedparam(pthread_self(), SCHED_RR, &lowest);
}

void realtime_leave(void)
{
    pthread_setschedparam(pthread_self(), SCHED_OTHER, &(struct sched_param){0});
}

void realtime_sleep(uint64_t nanoseconds)
{
    struct timespec duration = {.tv_sec = (time_t)(nanoseconds / NANOSECONDS_PER_SECOND),
                                .tv_nsec = (long)(nanoseconds % NANOSECONDS_PER_SECOND)};
    nanosleep(&duration, nullptr);
}
