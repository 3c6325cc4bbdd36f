#include "app/render_writer.h"

#include "backend/wav_file.h"
#include "base/memory.h"
#include "protocol/support/macros.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <uv.h>

static constexpr uint32_t WRITE_BUFFER_FRAMES = 16384;

struct render_writer {
    const char *path;
    engine_config config;
    wav_file *file; // nullptr until the first write
    int64_t position;
    int64_t deferred_silence_frames;
    uint32_t buffered_frames;
    float samples[];
};

render_writer *render_writer_create(const char *path, const engine_config *config,
                                    uint32_t delay_frames)
{
    size_t sample_count =
        ((size_t)WRITE_BUFFER_FRAMES + config->block_frames) * config->speakers->channels;
    render_writer *self = memory_allocate_flexible(sizeof *self, sample_count, sizeof(float));
    self->path = path;
    self->config = *config;
    self->position = -(int64_t)delay_frames;
    return self;
}

float *render_writer_get_block(render_writer *self)
{
    return self->samples + (size_t)self->buffered_frames * self->config.speakers->channels;
}

int64_t render_writer_get_position(const render_writer *self)
{
    return self->position;
}

static bool write_frames(render_writer *self, const float *samples, uint32_t frame_count,
                         error_info *error)
{
    if (!self->file)
        self->file =
            wav_file_create(self->path, self->config.rate, self->config.speakers->speakers, error);
    return self->file && wav_file_write(self->file, samples, frame_count, error);
}

static bool flush_buffer(render_writer *self, error_info *error)
{
    uint32_t frame_count = self->buffered_frames;
    self->buffered_frames = 0;
    return write_frames(self, self->samples, frame_count, error);
}

static bool write_deferred_silence(render_writer *self, error_info *error)
{
    float *zeros =
        memory_allocate(WRITE_BUFFER_FRAMES, self->config.speakers->channels * sizeof *zeros);
    bool is_written = flush_buffer(self, error);
    while (is_written && self->deferred_silence_frames) {
        uint32_t frame_count = MIN(self->deferred_silence_frames, WRITE_BUFFER_FRAMES);
        is_written = write_frames(self, zeros, frame_count, error);
        self->deferred_silence_frames -= frame_count;
    }
    free(zeros);
    return is_written;
}

// Counts the frames of the current block that precede `frame`.
static uint32_t count_frames_before(const render_writer *self, int64_t frame)
{
    // `frame` may be INT64_MAX, so it is clamped before the subtraction.
    int64_t block_end = self->position + self->config.block_frames;
    return (uint32_t)(CLAMP(frame, self->position, block_end) - self->position);
}

bool render_writer_commit_block(render_writer *self, int64_t end_frame, error_info *error)
{
    uint32_t start_index = count_frames_before(self, 0);
    uint32_t end_index = count_frames_before(self, end_frame);
    size_t channels = self->config.speakers->channels;
    const float *audible_samples = render_writer_get_block(self) + start_index * channels;
    if (end_index > start_index && self->deferred_silence_frames &&
        !write_deferred_silence(self, error))
        return false;
    if (audible_samples != render_writer_get_block(self))
        memmove(render_writer_get_block(self), audible_samples,
                (end_index - start_index) * channels * sizeof *audible_samples);
    self->buffered_frames += end_index - start_index;
    self->deferred_silence_frames += self->config.block_frames - end_index;
    self->position += self->config.block_frames;
    return self->buffered_frames < WRITE_BUFFER_FRAMES || flush_buffer(self, error);
}

bool render_writer_finish(render_writer *self, error_info *error)
{
    if (!flush_buffer(self, error)) {
        render_writer_discard(self);
        return false;
    }
    bool is_closed = wav_file_close(self->file, error);
    free(self);
    return is_closed;
}

static void remove_regular_file(const char *path)
{
    uv_fs_t request;
    bool is_regular = uv_fs_lstat(nullptr, &request, path, nullptr) == 0 &&
                      (request.statbuf.st_mode & S_IFMT) == S_IFREG;
    uv_fs_req_cleanup(&request);
    if (is_regular) {
        uv_fs_unlink(nullptr, &request, path, nullptr);
        uv_fs_req_cleanup(&request);
    }
}

void render_writer_discard(render_writer *self)
{
    if (self->file) {
        error_info ignored_error;
        wav_file_close(self->file, &ignored_error);
        remove_regular_file(self->path);
    }
    free(self);
}
