// Helpers shared by the test games. Each game runs as `PROGRAM SCENARIO [ARGUMENT...]` and checks
// the library's results, while the Python test checks the audio output.
#ifndef VOLTEX_TESTS_CLIENT_GAME_H
#define VOLTEX_TESTS_CLIENT_GAME_H

#include <voltex/voltex.h>

static constexpr int RATE = 48000;
static constexpr int TIMEOUT_SECONDS = 60;

#define REQUIRE(condition) ((condition) ? (void)0 : fail_test(#condition, __LINE__))

// clang-format off
#define SCENARIO(name) {#name, name}
// clang-format on

typedef struct scenario {
    const char *name;
    void (*run)(void);
} scenario;

// The connection of the running scenario, which run_scenario() opens and closes.
extern voltex_client *client;

// Prints `message` and exits with a failure status.
[[noreturn]] void fail_test(const char *message, int line);

// Waits until the daemon has applied every command so far.
void sync_with_daemon(void);

// Commits the pending commands and sleeps for 1 ms.
void end_frame(void);

// Waits for the next notification, and fails the test unless its type is `type`.
voltex_notification expect_notification(voltex_notification_type type);

// Prints "waiting" and blocks until the test writes a line, so that it can act on the daemon.
void wait_for_test(void);

// Connects, runs the scenario `name`, and disconnects. `scenarios` ends with a zeroed entry.
// Returns an exit status.
int run_scenario(const scenario *scenarios, const char *name, voltex_connect_options options);

#endif
