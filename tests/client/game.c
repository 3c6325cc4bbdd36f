#include "tests/client/game.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

voltex_client *client;

void fail_test(const char *message, int line)
{
    fprintf(stderr, "line %d: %s\n", line, message);
    exit(EXIT_FAILURE);
}

void sync_with_daemon(void)
{
    REQUIRE(voltex_sync(client, TIMEOUT_SECONDS, nullptr));
}

void end_frame(void)
{
    voltex_commit(client);
    nanosleep(&(struct timespec){.tv_nsec = 1000000}, nullptr);
}

voltex_notification expect_notification(voltex_notification_type type)
{
    voltex_notification notification;
    while (!voltex_poll(client, &notification))
        end_frame();
    if (notification.type == VOLTEX_NOTIFICATION_ERROR)
        fprintf(stderr, "%s\n", notification.error.message);
    REQUIRE(notification.type == type);
    return notification;
}

void wait_for_test(void)
{
    puts("waiting");
    fflush(stdout);
    REQUIRE(getchar() == '\n');
}

int run_scenario(const scenario *scenarios, const char *name, voltex_connect_options options)
{
    while (scenarios->name && strcmp(scenarios->name, name) != 0)
        scenarios++;
    voltex_error error = {.message = "unknown scenario name"};
    options.timeout = TIMEOUT_SECONDS;
    client = scenarios->name ? voltex_connect(&options, &error) : nullptr;
    if (!client) {
        fprintf(stderr, "%s\n", error.message);
        return EXIT_FAILURE;
    }
    scenarios->run();
    voltex_disconnect(client);
    return EXIT_SUCCESS;
}
