#include "backend/timer_driver.h"
#include "backend/channel_map.h"
#include "backend/realtime.h"
#include "base/memory.h"

#include <stdlib.h>

static constexpr uint64_t NS_PER_MS = 1000000;
static constexpr uint64_t NS_PER_SECOND = 1000 * NS_PER_MS;

// A block counts as an underrun if it is later than this, the length of a typical device buffer.
static constexpr uint64_t UNDERRUN_THRESHOLD_NS = 30 * NS_PER_MS;
// After a longer delay, such as a system suspend, the timer restarts and does not catch up.
static constexpr uint64_t MAX_CATCH_UP_NS = NS_PER_SECOND;
static constexpr uint64_t MAX_SLEEP_NS = 50 * NS_PER_MS;

struct timer_driver {
    stream_host *host;
    output_format format;
    timer_driver_callback on_block;
    void *user;
    float *block;
    uv_thread_t thread;
    atomic_bool is_running;
};

static uint64_t frames_to_nanoseconds(uint64_t frames, uint32_t rate)
{
    return frames / rate * NS_PER_SECOND + frames % rate * NS_PER_SECOND / rate;
}

// Returns false if the timer was stopped before `deadline_ns`.
static bool wait_until(timer_driver *timer, uint64_t deadline_ns)
{
    while (atomic_load(&timer->is_running)) {
        uint64_t now = uv_hrtime();
        if (now >= deadline_ns)
            return true;
        realtime_sleep(MIN(deadline_ns - now, MAX_SLEEP_NS));
    }
    return false;
}

static void run_render_thread(void *argument)
{
    timer_driver *timer = argument;
    const output_request *request = &timer->host->request;
    const uint32_t block_frames = timer->format.block_frames;
    realtime_enter();
    uint64_t origin_ns = uv_hrtime();
    uint64_t frames = 0;
    bool was_late = false;
    for (uint64_t due_ns = origin_ns; wait_until(timer, due_ns);) {
        request->render(request->user, timer->block, block_frames);
        if (timer->on_block)
            timer->on_block(timer->user, timer->block, block_frames);
        frames += block_frames;
        due_ns = origin_ns + frames_to_nanoseconds(frames, timer->format.rate);

        uint64_t now = uv_hrtime();
        bool is_late = now > due_ns + UNDERRUN_THRESHOLD_NS;
        if (is_late && !was_late)
            stream_host_count_underrun(timer->host);
        was_late = is_late;
        if (now > due_ns + MAX_CATCH_UP_NS) {
            due_ns = origin_ns = now;
            frames = 0;
        }
    }
    realtime_leave();
}

timer_driver *timer_driver_new(stream_host *host, timer_driver_callback on_block, void *user)
{
    timer_driver *timer = memory_allocate(1, sizeof *timer);
    timer->host = host;
    timer->format = host->request.format;
    timer->on_block = on_block;
    timer->user = user;
    timer->block =
        memory_allocate(timer->format.block_frames,
                        channel_map_count_speakers(timer->format.speakers) * sizeof(float));
    return timer;
}

void timer_driver_free(timer_driver *timer)
{
    free(timer->block);
    free(timer);
}

bool timer_driver_start(timer_driver *timer, error_info *error)
{
    atomic_store(&timer->is_running, true);
    int result_code = uv_thread_create(&timer->thread, run_render_thread, timer);
    if (!result_code)
        return true;
    atomic_store(&timer->is_running, false);
    return set_error(error, ERROR_CODE_SYSTEM, "cannot start the mixer's thread: %s",
                     uv_strerror(result_code));
}

void timer_driver_stop(timer_driver *timer)
{
    if (atomic_exchange(&timer->is_running, false))
        uv_thread_join(&timer->thread);
}
