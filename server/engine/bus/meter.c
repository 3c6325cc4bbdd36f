#include "engine/bus/meter.h"

#include "engine/bus/bus.h"
#include "engine/core/mixer_context.h"
#include "protocol/support/macros.h"

#include <utlist.h>

static void end_interval(mixer_context *mixer, mixer_meter *meter)
{
    meter->last_reading.end_frame = mixer->now;
    for (uint32_t channel = 0; channel < meter->last_reading.channels; channel++) {
        meter->last_reading.peaks[channel] = meter->peaks[channel];
        meter->last_reading.energies[channel] =
            (float)(meter->energy_sums[channel] / (double)meter->measured_frames);
        meter->peaks[channel] = 0;
        meter->energy_sums[channel] = 0;
    }
    meter->measured_frames = 0;
    int64_t elapsed_intervals =
        (mixer->now - meter->interval_end_frame) / meter->interval_frames + 1;
    meter->interval_end_frame += elapsed_intervals * meter->interval_frames;
    if (atomic_exchange(&meter->can_publish, false)) {
        meter->published = meter->last_reading;
        mixer_push_event(mixer, &meter->reading_event);
    }
}

static void measure_block(const mixer_context *mixer, mixer_meter *meter,
                          const block_buffer *buffer)
{
    uint32_t frames = mixer->config.block_frames;
    for (uint32_t channel = 0; buffer->filled_frames && channel < buffer->channels; channel++) {
        float peak = mixer->config.simd->measure_peak(buffer->planes[channel], frames);
        meter->peaks[channel] = MAX(peak, meter->peaks[channel]);
        meter->energy_sums[channel] +=
            mixer->config.simd->measure_energy(buffer->planes[channel], frames);
    }
    meter->measured_frames += frames;
}

void meter_process_all(mixer_context *mixer, mixer_bus *bus)
{
    for (mixer_meter *meter = bus->meters; meter; meter = meter->next) {
        if (!meter->interval_end_frame)
            continue;
        if (meter->has_callback)
            mixer_mark_busy(mixer);
        measure_block(mixer, meter, &bus->buffer);
        if (mixer->now >= meter->interval_end_frame)
            end_interval(mixer, meter);
    }
}

void meter_remove(mixer_context *mixer, mixer_meter *meter)
{
    if (!meter->bus)
        return;
    DL_DELETE(meter->bus->meters, meter);
    meter->bus = nullptr;
    mixer_push_event(mixer, &meter->removal_event);
}

void meter_remove_all(mixer_context *mixer, mixer_bus *bus)
{
    while (bus->meters)
        meter_remove(mixer, bus->meters);
}
