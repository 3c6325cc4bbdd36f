#include "backend/driver.h"
#include "backend/channel_map.h"
#include "base/speaker.h"

#include <stdio.h>

const output_format fallback_format = {48000, SPEAKERS_STEREO, 256};

output_format stream_host_resolve_format(stream_host *host, output_format device_format,
                                         const char *device_name)
{
    output_format *format = &host->request.format;
    if (!format->rate)
        format->rate = device_format.rate;
    if (!format->speakers)
        format->speakers = channel_map_choose_layout(host->request.layouts, device_format.speakers);
    if (!format->block_frames)
        format->block_frames = device_format.block_frames;
    snprintf(host->device_name, sizeof host->device_name, "%s", device_name);
    return *format;
}

void stream_host_count_underrun(stream_host *host)
{
    atomic_fetch_add_explicit(&host->underrun_count, 1, memory_order_relaxed);
}

void stream_host_record_delivery(stream_host *host, uint32_t buffered_frames)
{
    uint64_t now = uv_hrtime();
    if (host->underrun_deadline_ns && now > host->underrun_deadline_ns)
        stream_host_count_underrun(host);
    host->underrun_deadline_ns =
        now + buffered_frames * UINT64_C(1000000000) / host->request.format.rate;
}

void stream_host_report_lost(stream_host *host)
{
    if (!atomic_exchange(&host->is_lost, true))
        // The signal is sent without the mutex and can be missed, so the monitor thread also polls.
        uv_cond_signal(&host->monitor_wakeup);
}
