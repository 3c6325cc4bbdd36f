#include "core/clock.h"

#include "protocol/reflect.h"

// The daemon's clock advances one block at a time and a report may be late, so a small error is
// corrected gradually. A larger error means that the daemon stalled or the machine was suspended.
static const double MAX_SMOOTHED_ERROR_SECONDS = 0.1;
static const double SMOOTHING_FACTOR = 0.1;

void voltex__clock_update(daemon_clock *clock, double reported_time, double now)
{
    double error = reported_time - now - clock->offset;
    bool is_small = clock->is_synchronized && error > -MAX_SMOOTHED_ERROR_SECONDS &&
                    error < MAX_SMOOTHED_ERROR_SECONDS;
    clock->offset += is_small ? error * SMOOTHING_FACTOR : error;
    clock->is_synchronized = true;
}

double voltex__clock_read(daemon_clock *clock, double now)
{
    if (clock->is_synchronized && now + clock->offset > clock->last_reading)
        clock->last_reading = now + clock->offset;
    return clock->last_reading;
}

void voltex__clock_resync(daemon_clock *clock, double reported_time, double now)
{
    if (clock->is_synchronized)
        clock->base = voltex__clock_read(clock, now) - reported_time;
    voltex__clock_update(clock, reported_time + clock->base, now);
}

void voltex__clock_translate(double base, const msg_type *type, void *message)
{
    for (uint64_t bits = base != 0 ? reflect_get_present_fields(type, message) : 0; bits;) {
        const msg_field *field = reflect_pop_field(type, &bits);
        void *field_address = (uint8_t *)message + field->offset;
        if (field->field_type == MSG_FIELD_GROUP)
            voltex__clock_translate(base, field->record_type, field_address);
        else if (field->role == MSG_ROLE_CLOCK)
            *(double *)field_address += base;
    }
}
