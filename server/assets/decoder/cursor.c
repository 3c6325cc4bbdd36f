#include "assets/decoder/cursor.h"

#include "assets/decoder/containers.h"
#include "assets/decoder/core/ambisonics.h"
#include "assets/decoder/parsers/file_tags.h"
#include "base/memory.h"
#include "protocol/support/macros.h"

#include <stdlib.h>
#include <string.h>

static constexpr int STREAM_FETCH_BYTES = 32 << 10;
// Decoding and discarding up to this many frames is cheaper than a seek.
static constexpr int MAX_SKIP_FRAMES = 8192;

struct cursor {
    input file;
    const codec *codec;
    void *state;
    wire_info info;
    ambisonic_decoder ambisonics;
    sample_block block;
    int64_t valid_start; // the first readable frame; frames from here to block.start are silent
};

void cursor_close(cursor *self)
{
    if (!self)
        return;
    if (self->codec)
        self->codec->close(self->state);
    free(self->state);
    input_close(&self->file);
    free(self);
}

static bool open_codec(cursor *self, bool needs_length, error_info *error)
{
    input slice;
    self->codec = containers_choose_codec(&self->file, &slice, error);
    if (!self->codec)
        return false;
    wire_info *info = &self->info;
    self->state = memory_allocate(1, self->codec->state_size);
    if (!self->codec->open(self->state, slice, needs_length, info, error))
        return false;
    if (needs_length && info->loop_end == 0) {
        tag_values tags = file_tags_read(&self->file, &slice);
        tags_apply_loop(&tags, info);
    }
    return ambisonics_init_decoder(&self->ambisonics, info, error);
}

cursor *cursor_open(const wire_request *request, error_info *error)
{
    bool needs_length = request->type == WIRE_PROBE;
    cursor *self = memory_allocate(1, sizeof *self);
    self->file = input_open(request->file_serial, request->file_size,
                            needs_length ? WIRE_MAX_FETCH_BYTES : STREAM_FETCH_BYTES);
    memset(self->info.speakers, SPEAKER_POSITION_COUNT, sizeof self->info.speakers);
    if (open_codec(self, needs_length, error))
        return self;
    cursor_close(self);
    return nullptr;
}

const wire_info *cursor_get_info(const cursor *self)
{
    return &self->info;
}

// Sets self->block to the first block that ends after `frame`, or to an empty block if the file
// ends before `frame`.
static bool advance_to_frame(cursor *self, int64_t frame, error_info *error)
{
    sample_block *block = &self->block;
    if (frame < self->valid_start || frame > sample_block_get_end(block) + MAX_SKIP_FRAMES) {
        *block = (sample_block){.start = frame};
        self->valid_start = frame;
        if (!self->codec->seek(self->state, frame, error))
            return false;
    }
    while (frame >= sample_block_get_end(block)) {
        self->valid_start = MAX(self->valid_start, sample_block_get_end(block));
        if (!self->codec->decode(self->state, block, error))
            return false;
        if (block->frames == 0) {
            block->start = self->valid_start;
            break;
        }
    }
    return true;
}

bool cursor_read(cursor *self, uint64_t first_frame, uint8_t *planes, size_t *frames,
                 error_info *error)
{
    size_t sample_size = pcm_get_sample_size(self->info.format);
    size_t done_frames = 0;
    while (done_frames < *frames) {
        int64_t frame = (int64_t)(first_frame + done_frames);
        if (!advance_to_frame(self, frame, error))
            return false;
        if (self->block.frames == 0)
            break;
        sample_block source = self->block;
        if (frame < source.start)
            source = sample_block_make_silence(frame, (size_t)(source.start - frame));
        size_t block_offset = (size_t)(frame - source.start);
        size_t run_frames = MIN(source.frames - block_offset, *frames - done_frames);
        for (size_t channel = 0; channel < self->info.channels; channel++) {
            void *output = planes + (channel * *frames + done_frames) * sample_size;
            if (self->ambisonics.input_channels > 0)
                ambisonics_decode_speaker(&self->ambisonics, &source, channel, block_offset,
                                          run_frames, output);
            else
                sample_block_copy_channel(&source, channel, block_offset, run_frames,
                                          self->info.format, output);
        }
        done_frames += run_frames;
    }
    for (size_t channel = 1; done_frames < *frames && channel < self->info.channels; channel++)
        memmove(planes + channel * done_frames * sample_size,
                planes + channel * *frames * sample_size, done_frames * sample_size);
    *frames = done_frames;
    return true;
}
