#include "assets/stream_decoder.h"

#include "assets/decoder/core/wire.h"
#include "base/memory.h"
#include "protocol/support/macros.h"

#include <stdlib.h>
#include <string.h>

struct stream_decoder {
    decoder_client client;
    idle_process_slot *idle_slot;
    uint64_t slot_generations[WIRE_MAX_SLOTS]; // equal to the current generation for a slot in use
};

stream_decoder *stream_decoder_create(const loader_settings *settings, idle_process_slot *idle_slot,
                                      const atomic_bool *cancel_flag)
{
    stream_decoder *self = memory_allocate(1, sizeof *self);
    decoder_client_init(&self->client, settings);
    self->client.cancel_flag = cancel_flag;
    self->idle_slot = idle_slot;
    return self;
}

void stream_decoder_destroy(stream_decoder *self)
{
    decoder_client_free(&self->client);
    free(self);
}

static bool is_slot_open(const stream_decoder *self, const decoder_slot *slot)
{
    return slot->generation != 0 && slot->generation == child_get_generation(self->client.process);
}

static bool open_slot(stream_decoder *self, decoder_slot *slot, const audio_file *file,
                      error_info *error)
{
    if (!stream_decoder_has_process(self))
        decoder_client_swap_process(&self->client, self->idle_slot);
    if (!child_start(self->client.process, error))
        return false;
    uint64_t generation = child_get_generation(self->client.process);
    for (uint32_t index = 0; index < WIRE_MAX_SLOTS; index++) {
        if (self->slot_generations[index] != generation) {
            self->slot_generations[index] = generation;
            *slot = (decoder_slot){.generation = generation, .index = index};
            return decoder_client_open(&self->client, index, file, error);
        }
    }
    return set_error(error, ERROR_CODE_LIMIT, "the limit of %d open streams has been reached",
                     WIRE_MAX_SLOTS);
}

void stream_decoder_close_slot(stream_decoder *self, decoder_slot *slot)
{
    if (is_slot_open(self, slot)) {
        self->slot_generations[slot->index] = 0;
        decoder_client_close(&self->client, slot->index);
    }
    *slot = (decoder_slot){0};
}

// Pads a file that ends before its stated length with silence, so that loops and stems stay in
// sync.
static bool fill_region(stream_decoder *self, decoder_slot *slot, const audio_file *file,
                        const stream_write_region *region, error_info *error)
{
    if (!file->is_raw && !is_slot_open(self, slot) && !open_slot(self, slot, file, error))
        return false;
    uint32_t decoded_frames = region->frames;
    if (!decoder_client_read(&self->client, slot->index, file, region->clip_frame, region->planes,
                             &decoded_frames, error))
        return false;
    size_t sample_size = pcm_get_sample_size(file->pcm.format);
    for (size_t channel = 0; channel < file->pcm.channels; channel++)
        memset((uint8_t *)region->planes[channel] + decoded_frames * sample_size, 0,
               (region->frames - decoded_frames) * sample_size);
    return true;
}

bool stream_decoder_refill(stream_decoder *self, decoder_slot *slot, const audio_file *file,
                           stream_ring *ring, uint32_t max_frames, error_info *error)
{
    stream_write_region region;
    while (max_frames > 0 && stream_ring_begin_write(ring, &region)) {
        if (!region.is_loop_cache)
            region.frames = MIN(region.frames, max_frames);
        if (!fill_region(self, slot, file, &region, error)) {
            stream_decoder_close_slot(self, slot);
            return false;
        }
        stream_ring_commit(ring, &region, region.frames);
        max_frames -= region.is_loop_cache ? 0 : region.frames;
    }
    return true;
}

bool stream_decoder_has_process(const stream_decoder *self)
{
    return child_get_generation(self->client.process) != 0;
}

void stream_decoder_stop_process(stream_decoder *self)
{
    child_stop(self->client.process);
}
