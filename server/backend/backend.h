// Audio output through one of several back ends. A back end receives a render callback and depends
// on nothing else in the daemon. The caller owns each `output`. One thread calls every function;
// the render callback runs on the back end's real-time thread.
#ifndef VOLTEX_BACKEND_BACKEND_H
#define VOLTEX_BACKEND_BACKEND_H

#include "protocol/support/error.h"

#include <stdint.h>

typedef struct output output;

typedef struct output_format {
    uint32_t rate;
    uint32_t speakers; // a mask of SPEAKER_BIT; channels are interleaved in the order of its bits
    uint32_t block_frames;
} output_format;

// Writes `frames` frames to `interleaved`. `frames` need not be a multiple of the block size.
typedef void (*output_render_callback)(void *user, float *interleaved, uint32_t frames);

// Reports that the output has moved to `device_name`. `device_name` is nullptr if the device was
// lost; a timer then drives the render callback until a device is available. A change during a
// suspension is reported after the output resumes. The callback runs on the monitor thread, which
// is not real-time, and must not call the functions of this header.
typedef void (*output_device_callback)(void *user, const char *device_name);

typedef struct output_request {
    const char *backend; // a name, or "auto": the system's, which waits for a device
    const char *device;  // an id or a name; nullptr for the system's default
    const char *path;    // the output file of the "wav" back end
    // A nonzero member is granted exactly, and converted for the device if necessary. A zero member
    // follows the device: its rate, its period, or the first of `layouts` whose speakers it has.
    output_format format;
    const uint32_t *layouts; // the mixer's speaker masks, best first, terminated by 0
    output_render_callback render;
    output_device_callback on_device_changed; // may be nullptr
    void *user;
} output_request;

typedef struct output_device {
    const char *id;
    const char *name;
    uint32_t rate;
    uint32_t channels;
    bool is_default;
} output_device;

// The strings in `device` are valid only during the call.
typedef void (*output_device_visitor)(void *user, const output_device *device);

[[nodiscard]] bool output_has_backend(const char *name, error_info *error);
[[nodiscard]] bool output_list_devices(const char *backend, output_device_visitor visit, void *user,
                                       error_info *error);

// Opens a device in the stopped state. Returns nullptr on failure.
[[nodiscard]] output *output_open(const output_request *request, error_info *error);
void output_close(output *self);

// Closes the output. Returns false if writing to its file failed at any time.
bool output_finish(output *self, error_info *error);

// The returned string is valid until the next call.
const char *output_get_device_name(output *self);
const char *output_get_backend_name(const output *self);
output_format output_get_format(const output *self);
uint64_t output_get_underrun_count(const output *self);

// After output_stop() or output_suspend() returns, the render callback is not running and is not
// called again until output_start().
bool output_start(output *self, error_info *error);
void output_stop(output *self);

// Stops the output and closes the device, after which no thread wakes up. output_start() selects a
// device again, opens it in the same format, and renders nothing until the device is playing. If
// there is no device, output_start() still succeeds, and behaves as after a device loss.
void output_suspend(output *self);

#endif
