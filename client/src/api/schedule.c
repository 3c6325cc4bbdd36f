#include "api/schedule.h"

// Returns the calling thread's entry, or the end of the used entries if the thread has none.
static command_schedule *find_schedule(voltex_client *client)
{
    uintptr_t thread = voltex__os_get_thread_id();
    size_t index = 0;
    while (index < client->schedule_count && client->schedules[index].thread != thread)
        index++;
    return client->schedules + index;
}

static void set_next_schedule(voltex_client *client, const char *function_name, msg_timing timing,
                              double time)
{
    if (!client)
        return;
    voltex__os_lock(&client->lock);
    command_schedule *schedule = find_schedule(client);
    if (schedule == client->schedules + CLIENT_MAX_SCHEDULES) {
        error_info error;
        set_error(&error, ERROR_CODE_LIMIT,
                  "%d threads already have an unused time for their next command",
                  CLIENT_MAX_SCHEDULES);
        voltex__notification_queue_push_error(&client->notifications, function_name, NULL, &error);
    } else {
        client->schedule_count += schedule == client->schedules + client->schedule_count;
        *schedule = (command_schedule){voltex__os_get_thread_id(), timing, time};
    }
    voltex__os_unlock(&client->lock);
}

void voltex_next_at(voltex_client *client, double clock)
{
    set_next_schedule(client, __func__, MSG_AT, clock);
}

void voltex_next_after(voltex_client *client, double seconds)
{
    set_next_schedule(client, __func__, MSG_AFTER, seconds);
}

command_schedule voltex__schedule_take(voltex_client *client)
{
    command_schedule schedule = {.timing = MSG_NOW};
    if (client->schedule_count == 0)
        return schedule;
    command_schedule *entry = find_schedule(client);
    if (entry < client->schedules + client->schedule_count) {
        schedule = *entry;
        *entry = client->schedules[--client->schedule_count];
    }
    return schedule;
}

double voltex_clock(voltex_client *client)
{
    if (!client)
        return 0;
    double now = voltex__os_get_seconds();
    voltex__os_lock(&client->lock);
    double seconds = voltex__clock_read(&client->clock, now);
    voltex__os_unlock(&client->lock);
    return seconds;
}
