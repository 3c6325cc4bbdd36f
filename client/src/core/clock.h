// The game's clock. It extrapolates the daemon's clock between reports, and stays continuous when a
// new daemon's clock starts from 0. A zeroed struct is a clock without a report. The client's lock
// guards it.
#ifndef VOLTEX_CORE_CLOCK_H
#define VOLTEX_CORE_CLOCK_H

#include "protocol/descriptor.h"

typedef struct daemon_clock {
    double offset;       // the game's time minus the monotonic clock
    double last_reading; // keeps the readings from decreasing
    double base;         // the game's time when the daemon's time was 0
    bool is_synchronized;
} daemon_clock;

// In these functions `now` is from voltex__os_get_seconds. voltex__clock_resync takes a new
// daemon's own time as `reported_time`, and voltex__clock_update a time on the game's clock.
void voltex__clock_resync(daemon_clock *clock, double reported_time, double now);
void voltex__clock_update(daemon_clock *clock, double reported_time, double now);
double voltex__clock_read(daemon_clock *clock, double now);

// Adds `base` to each field of `message` that has the role MSG_ROLE_CLOCK.
void voltex__clock_translate(double base, const msg_type *type, void *message);

#endif
