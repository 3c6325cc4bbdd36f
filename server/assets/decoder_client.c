#include "assets/decoder_client.h"

#include "assets/decoder/core/wire.h"
#include "base/memory.h"
#include "base/samples.h"
#include "base/speaker.h"
#include "protocol/support/macros.h"

#include <stdlib.h>
#include <string.h>

// Probing or seeking may read the entire file, so the timeout grows with the file's size.
static constexpr int BYTES_PER_EXTRA_TIMEOUT_MS = 32 << 10;
static constexpr int RAW_READ_BYTES = WIRE_MAX_FETCH_BYTES;

void decoder_client_init(decoder_client *self, const loader_settings *settings)
{
    *self = (decoder_client){.process = child_create(settings->program),
                             .timeout_ms = settings->timeout_ms,
                             .scratch = memory_allocate(WIRE_MAX_FETCH_BYTES, 1)};
}

void decoder_client_free(decoder_client *self)
{
    child_destroy(self->process);
    free(self->scratch);
}

void decoder_client_swap_process(decoder_client *self, idle_process_slot *idle_slot)
{
    self->process = atomic_exchange(idle_slot, self->process);
}

static bool reject_reply(decoder_client *self, error_info *error)
{
    child_stop(self->process);
    return set_error(error, ERROR_CODE_LOAD, "the decoder sent an invalid reply");
}

static bool send_request(decoder_client *self, wire_request request, error_info *error)
{
    if (!child_start(self->process, error))
        return false;
    child_set_deadline(self->process,
                       self->timeout_ms + request.file_size / BYTES_PER_EXTRA_TIMEOUT_MS,
                       self->cancel_flag);
    return child_send(self->process, &request, sizeof request, error);
}

static bool send_file_range(decoder_client *self, const encoded_data *data, const wire_reply *reply,
                            error_info *error)
{
    if (reply->count == 0 || reply->count > WIRE_MAX_FETCH_BYTES || reply->offset > data->size ||
        reply->count > data->size - reply->offset)
        return reject_reply(self, error);
    const void *bytes =
        encoded_data_get_range(data, reply->offset, reply->count, self->scratch, error);
    if (!bytes) {
        child_stop(self->process);
        return false;
    }
    return child_send(self->process, bytes, reply->count, error);
}

static bool receive_error(decoder_client *self, uint32_t length, error_info *error)
{
    char message[WIRE_MAX_MESSAGE_BYTES + 1] = {0};
    if (length > WIRE_MAX_MESSAGE_BYTES)
        return reject_reply(self, error);
    if (!child_receive(self->process, message, length, error))
        return false;
    for (size_t index = 0; index < length; index++)
        if (message[index] < ' ' || message[index] > '~')
            message[index] = '?';
    return set_error(error, ERROR_CODE_LOAD, "%s", message);
}

// Receives the next reply other than WIRE_FETCH, which it serves. Returns false on WIRE_ERROR.
static bool receive_reply(decoder_client *self, const encoded_data *data, wire_reply *reply,
                          error_info *error)
{
    while (child_receive(self->process, reply, sizeof *reply, error)) {
        if (reply->type == WIRE_ERROR)
            return receive_error(self, reply->count, error);
        if (reply->type != WIRE_FETCH)
            return true;
        if (!send_file_range(self, data, reply, error))
            break;
    }
    return false;
}

static bool request_info(decoder_client *self, wire_request_type type, uint32_t slot,
                         const audio_file *file, wire_info *info, error_info *error)
{
    wire_request request = {
        .type = type, .slot = slot, .file_serial = file->serial, .file_size = file->data.size};
    wire_reply reply;
    if (!send_request(self, request, error) || !receive_reply(self, &file->data, &reply, error))
        return false;
    if (reply.type != WIRE_INFO)
        return reject_reply(self, error);
    return child_receive(self->process, info, sizeof *info, error);
}

bool audio_file_check_format(pcm_data *pcm, uint64_t frames, error_info *error)
{
    if (pcm->channels < 1 || pcm->channels > PCM_MAX_CHANNELS)
        return set_error(error, ERROR_CODE_LOAD, "the clip has %u channels; it must have 1 to %d",
                         pcm->channels, PCM_MAX_CHANNELS);
    if (pcm->rate < PCM_MIN_RATE || pcm->rate > PCM_MAX_RATE)
        return set_error(error, ERROR_CODE_LOAD, "the sample rate is %u Hz; it must be %d to %d",
                         pcm->rate, PCM_MIN_RATE, PCM_MAX_RATE);
    if (frames == 0)
        return set_error(error, ERROR_CODE_LOAD, "the clip has no audio frames");
    if (frames > PCM_MAX_FRAMES)
        return set_error(error, ERROR_CODE_LIMIT, "the clip has %llu frames; the maximum is %d",
                         (unsigned long long)frames, PCM_MAX_FRAMES);
    pcm->frames = (uint32_t)frames;
    return true;
}

// Uses the default positions if the file specifies none, or specifies one twice.
static void apply_speakers(pcm_data *pcm, const wire_info *info)
{
    samples_get_default_speakers(pcm->speakers, pcm->channels);
    uint32_t speaker_mask = 0;
    for (size_t channel = 0; channel < pcm->channels; channel++) {
        uint8_t position = info->speakers[channel];
        if (position >= SPEAKER_POSITION_COUNT || (speaker_mask & SPEAKER_BIT(position)))
            return;
        speaker_mask |= SPEAKER_BIT(position);
    }
    if (pcm->channels > 1)
        memcpy(pcm->speakers, info->speakers, pcm->channels);
}

// Many editors store an exclusive loop end where the format specifies an inclusive one.
static void apply_loop_points(pcm_data *pcm, const wire_info *info)
{
    uint64_t loop_end = info->loop_end == pcm->frames + 1ULL ? pcm->frames : info->loop_end;
    if (info->loop_start < loop_end && loop_end <= pcm->frames) {
        pcm->loop_start = (uint32_t)info->loop_start;
        pcm->loop_end = (uint32_t)loop_end;
    }
}

bool decoder_client_probe(decoder_client *self, uint32_t slot, audio_file *file, error_info *error)
{
    wire_info info = {0};
    if (!request_info(self, WIRE_PROBE, slot, file, &info, error))
        return false;
    if (info.format != PCM_S16 && info.format != PCM_F32)
        return reject_reply(self, error);
    file->pcm = (pcm_data){.rate = info.rate, .channels = info.channels, .format = info.format};
    if (!audio_file_check_format(&file->pcm, info.frames, error))
        return false;
    apply_speakers(&file->pcm, &info);
    apply_loop_points(&file->pcm, &info);
    file->is_raw = info.raw_offset != 0;
    file->raw_offset = info.raw_offset;
    if (file->is_raw && (info.raw_offset > file->data.size ||
                         pcm_get_data_bytes(&file->pcm) > file->data.size - info.raw_offset))
        return reject_reply(self, error);
    return true;
}

bool decoder_client_open(decoder_client *self, uint32_t slot, const audio_file *file,
                         error_info *error)
{
    wire_info info = {0};
    if (!request_info(self, WIRE_OPEN, slot, file, &info, error))
        return false;
    if (info.channels != file->pcm.channels || info.format != file->pcm.format)
        return reject_reply(self, error);
    return true;
}

static bool read_raw_samples(decoder_client *self, const audio_file *file, uint32_t first_frame,
                             void *const *planes, uint32_t frames, error_info *error)
{
    const pcm_data *pcm = &file->pcm;
    size_t frame_size = pcm->channels * pcm_get_sample_size(pcm->format);
    size_t step_frames = RAW_READ_BYTES / frame_size;
    for (size_t done_frames = 0; done_frames < frames; done_frames += step_frames) {
        size_t frame_count = MIN(frames - done_frames, step_frames);
        uint64_t offset = file->raw_offset + (first_frame + done_frames) * frame_size;
        if (pcm->channels == 1) { // mono data is already planar, which saves a copy
            void *output = (uint8_t *)planes[0] + done_frames * frame_size;
            if (!encoded_data_read(&file->data, offset, frame_count * frame_size, output, error))
                return false;
            if (pcm->format == PCM_F32)
                samples_sanitise(output, frame_count);
            continue;
        }
        const void *interleaved = encoded_data_get_range(
            &file->data, offset, frame_count * frame_size, self->scratch, error);
        if (!interleaved)
            return false;
        samples_deinterleave(planes, done_frames, interleaved, frame_count, pcm->channels,
                             pcm->format);
    }
    return true;
}

static bool receive_samples(decoder_client *self, const pcm_data *pcm, void *const *planes,
                            size_t plane_offset, size_t frames, error_info *error)
{
    size_t sample_size = pcm_get_sample_size(pcm->format);
    for (size_t channel = 0; channel < pcm->channels; channel++) {
        void *output = (uint8_t *)planes[channel] + plane_offset * sample_size;
        if (!child_receive(self->process, output, frames * sample_size, error))
            return false;
        if (pcm->format == PCM_F32)
            samples_sanitise(output, frames);
    }
    return true;
}

bool decoder_client_read(decoder_client *self, uint32_t slot, const audio_file *file,
                         uint32_t first_frame, void *const *planes, uint32_t *frames,
                         error_info *error)
{
    if (file->is_raw)
        return read_raw_samples(self, file, first_frame, planes, *frames, error);
    wire_request request = {.type = WIRE_READ,
                            .slot = slot,
                            .file_serial = file->serial,
                            .file_size = file->data.size,
                            .first_frame = first_frame,
                            .frames = *frames};
    if (!send_request(self, request, error))
        return false;
    wire_reply reply;
    for (uint32_t done_frames = 0; receive_reply(self, &file->data, &reply, error);
         done_frames += reply.count) {
        if (reply.type == WIRE_DONE) {
            *frames = done_frames;
            return true;
        }
        if (reply.type != WIRE_SAMPLES || reply.count > *frames - done_frames)
            return reject_reply(self, error);
        if (!receive_samples(self, &file->pcm, planes, done_frames, reply.count, error))
            break;
    }
    return false;
}

void decoder_client_close(decoder_client *self, uint32_t slot)
{
    error_info ignored_error; // a failure stops the process, which also closes the slot
    if (child_get_generation(self->process))
        send_request(self, (wire_request){.type = WIRE_CLOSE, .slot = slot}, &ignored_error);
}
