// A minimal substitute for a game's main loop, shared by the examples.
#ifndef VOLTEX_EXAMPLE_GAME_LOOP_H
#define VOLTEX_EXAMPLE_GAME_LOOP_H

#include <stdio.h>
#include <voltex/voltex.h>

#ifdef _WIN32
#include <windows.h>
#define wait_for_next_frame() Sleep(10)
#else
#include <poll.h>
#define wait_for_next_frame() poll(NULL, 0, 10)
#endif

// Commits this frame's commands and waits for the next frame. On an error or a disconnection,
// prints the message and returns false.
static inline bool end_frame(voltex_client *client)
{
    voltex_commit(client);
    wait_for_next_frame();
    for (voltex_notification notification; voltex_poll(client, &notification);) {
        if (notification.type == VOLTEX_NOTIFICATION_ERROR ||
            notification.type == VOLTEX_NOTIFICATION_DISCONNECTED) {
            fprintf(stderr, "%s\n", notification.error.message);
            return false;
        }
    }
    return true;
}

#endif
