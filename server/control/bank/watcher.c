// Each load creates a watch_plan before it reads the files, and the watches are replaced from that
// plan when the load ends. The plan is then compared with the disk once, which detects any change
// before the new watches started. Nothing is polled.
#include "control/bank/watcher.h"

#include "base/log.h"
#include "base/memory.h"
#include "control/core/worker.h"

#include <stdlib.h>
#include <string.h>
#include <utlist.h>

static constexpr int DEBOUNCE_MS =
    60; // a save is complete once there has been no event for this long
static constexpr int MAX_DIRECTORIES = 1024;

typedef struct directory_watch {
    uv_fs_event_t handle;
    const char *path; // belongs to the plan
    struct directory_watch *next;
} directory_watch;

// A call of watch_plan_is_current() on a worker thread.
typedef struct plan_check {
    bank_watcher *watcher; // nullptr once the watcher has released the plan to the check
    watch_plan *plan;
    bool is_current;
} plan_check;

struct bank_watcher {
    uv_timer_t debounce_timer;
    control_context *control;
    void (*on_change)(void *user);
    void *user;
    watch_plan *plan;
    plan_check *running_check;
    directory_watch *directories;
    size_t directory_count;
    bool needs_reload; // when the timer fires; otherwise the plan is checked
};

static void run_check(void *user)
{
    plan_check *check = user;
    check->is_current = watch_plan_is_current(check->plan);
}

static void finish_check(void *user)
{
    plan_check *check = user;
    if (check->watcher) {
        check->watcher->running_check = nullptr;
        if (!check->is_current)
            bank_watcher_schedule_reload(check->watcher);
    } else {
        watch_plan_destroy(check->plan);
    }
    free(check);
}

static void schedule_check(bank_watcher *watcher);

static void on_timer(uv_timer_t *timer)
{
    bank_watcher *watcher = CONTAINER_OF(timer, bank_watcher, debounce_timer);

    if (watcher->needs_reload) {
        watcher->needs_reload = false;
        watcher->on_change(watcher->user);
    } else if (watcher->running_check) {
        schedule_check(watcher);
    } else {
        watcher->running_check = memory_allocate(1, sizeof(plan_check));
        *watcher->running_check = (plan_check){.watcher = watcher, .plan = watcher->plan};
        control_queue_work(watcher->control, run_check, finish_check, watcher->running_check);
    }
}

static void schedule_check(bank_watcher *watcher)
{
    if (!uv_is_active((uv_handle_t *)&watcher->debounce_timer))
        uv_timer_start(&watcher->debounce_timer, on_timer, DEBOUNCE_MS, 0);
}

void bank_watcher_schedule_reload(bank_watcher *self)
{
    self->needs_reload = true;
    uv_timer_start(&self->debounce_timer, on_timer, DEBOUNCE_MS, 0);
}

static void on_event(uv_fs_event_t *handle, const char *name, int events, int status)
{
    bank_watcher *watcher = handle->data;
    const char *path = CONTAINER_OF(handle, directory_watch, handle)->path;
    // On Windows, a deleted directory gives an error, or in later versions of libuv its own
    // absolute path, again and again until the watch stops.
    bool has_failed = status < 0 || (name && strncmp(name, "\\\\", 2) == 0);
    if (has_failed)
        uv_fs_event_stop(handle);
    if (has_failed || !name) // Without a name, events have been lost.
        schedule_check(watcher);
    else if (watch_plan_is_affected(watcher->plan, path, name, events & UV_RENAME))
        bank_watcher_schedule_reload(watcher);
}

static void start_directory_watch(void *user, const watch_directory *requested)
{
    bank_watcher *watcher = user;
    if (++watcher->directory_count > MAX_DIRECTORIES)
        return;
    directory_watch *directory = memory_allocate(1, sizeof *directory);
    uv_fs_event_init(watcher->debounce_timer.loop, &directory->handle);
    directory->handle.data = watcher;
    directory->path = requested->path;
    LL_PREPEND(watcher->directories, directory);
    int status = uv_fs_event_start(&directory->handle, on_event, requested->path,
                                   requested->is_recursive ? UV_FS_EVENT_RECURSIVE : 0);
    // The check finds a directory that was removed after it was planned.
    if (status < 0 && status != UV_ENOENT && requested->has_files)
        log_warning("changes in %s will not be detected: %s", requested->path, uv_strerror(status));
}

static void free_directory_watch(uv_handle_t *handle)
{
    free(CONTAINER_OF(handle, directory_watch, handle));
}

// `new_plan` may be nullptr. The new watches start before the old ones close, so no event is lost.
static void replace_plan(bank_watcher *watcher, watch_plan *create_entry)
{
    directory_watch *old_watch = watcher->directories;
    watcher->directories = nullptr;
    watcher->directory_count = 0;
    if (create_entry)
        watch_plan_visit_directories(create_entry, start_directory_watch, watcher);
    for (; old_watch; old_watch = old_watch->next)
        uv_close((uv_handle_t *)&old_watch->handle, free_directory_watch);
    if (watcher->running_check)
        watcher->running_check->watcher = nullptr;
    else
        watch_plan_destroy(watcher->plan);
    watcher->running_check = nullptr;
    watcher->plan = create_entry;
}

static void free_watcher(uv_handle_t *timer)
{
    free(CONTAINER_OF(timer, bank_watcher, debounce_timer));
}

void bank_watcher_set_plan(bank_watcher *self, watch_plan *new_plan, const char *bank_path)
{
    replace_plan(self, new_plan);
    if (self->directory_count > MAX_DIRECTORIES)
        log_warning("%s uses %zu directories; only the first %d are watched", bank_path,
                    self->directory_count, MAX_DIRECTORIES);
    schedule_check(self);
}

bank_watcher *bank_watcher_create(control_context *control, void (*on_change)(void *user),
                                  void *user)
{
    bank_watcher *self = memory_allocate(1, sizeof *self);
    *self = (bank_watcher){.control = control, .on_change = on_change, .user = user};
    uv_timer_init(control->loop, &self->debounce_timer);
    return self;
}

void bank_watcher_destroy(bank_watcher *self)
{
    if (!self)
        return;
    replace_plan(self, nullptr);
    uv_close((uv_handle_t *)&self->debounce_timer, free_watcher);
}
