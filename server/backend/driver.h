// The interface between output.c and each back end. output.c owns the stream_host, and a driver
// owns its stream. Calls to a driver are never concurrent, but may come from different threads.
#ifndef VOLTEX_BACKEND_DRIVER_H
#define VOLTEX_BACKEND_DRIVER_H

#include "backend/backend.h"

#include <stdatomic.h>
#include <uv.h>

constexpr size_t DEVICE_NAME_SIZE = 256;

// The state that an output shares with its stream. It outlives the stream.
typedef struct stream_host {
    // After the first stream opens, no member of the format is 0, so later streams use the same
    // format.
    output_request request;
    char device_name[DEVICE_NAME_SIZE];
    atomic_uint_fast64_t underrun_count;
    // The time at which the delivered frames run out. It is 0 until the first delivery after a
    // start.
    uint64_t underrun_deadline_ns;
    atomic_bool is_lost;
    uv_cond_t monitor_wakeup;
    error_info write_error; // valid once the stream is closed
} stream_host;

typedef struct driver {
    const char *name;
    // `list` is nullptr for a back end without devices. Its stream is never lost, and stays open
    // while suspended.
    bool (*list)(output_device_visitor visit, void *user, error_info *error);
    // Opens the device `id`, or the default device if `id` is nullptr, and calls
    // stream_host_resolve_format(). Returns the stream, or nullptr on failure.
    void *(*open)(stream_host *host, const char *id, error_info *error);
    bool (*start)(void *stream, error_info *error);
    void (*stop)(void *stream); // waits for the render callback to return
    void (*close)(void *stream);
    // Optional. Returns whether open() would now select another device. It is polled a few times
    // per second during playback.
    bool (*needs_reopen)(void *stream);
} driver;

extern const driver null_driver;
extern const driver wav_driver;
extern const driver openal_driver;
extern const driver system_driver; // WASAPI on Windows and cubeb elsewhere

// The format that is used when there is no device.
extern const output_format fallback_format;

// Replaces each 0 in the requested format with the value in `device_format`, stores `device_name`,
// and returns the resulting format.
output_format stream_host_resolve_format(stream_host *host, output_format device_format,
                                         const char *device_name);

// The remaining functions are safe to call on a real-time thread.
void stream_host_count_underrun(stream_host *host);

// Records that the device now holds `buffered_frames` frames, and counts an underrun if the
// previous delivery ran out earlier. Neither cubeb nor shared-mode WASAPI reports underruns, so
// they are detected by time.
void stream_host_record_delivery(stream_host *host, uint32_t buffered_frames);

// Requests that the monitor thread close the stream and open another.
void stream_host_report_lost(stream_host *host);

#endif
