#include "assets/load_job.h"

#include "assets/quantize.h"
#include "base/large_alloc.h"
#include "base/memory.h"
#include "base/samples.h"
#include "protocol/support/macros.h"

#include <stdlib.h>
#include <string.h>

static constexpr int DECODER_SLOT = 0;
static constexpr int PROGRESS_STEP_FRAMES = 1 << 18;

load_job *load_job_create(const load_source *source, uint64_t serial, load_callback callback,
                          void *user)
{
    load_job *job = memory_allocate(1, sizeof *job);
    job->callback = callback;
    job->user = user;
    job->source = *source;
    job->source.path = source->path ? memory_copy_string(source->path) : nullptr;
    const char *name = source->name ? source->name : source->path;
    job->source.name = memory_copy_string(name ? name : "the data");
    job->source.credentials = source->path ? credentials_retain(source->credentials) : nullptr;
    job->file.serial = serial;
    job->file.data = encoded_data_from_buffer(source->bytes);
    if (source->path)
        encoded_data_release(&job->file.data);
    return job;
}

void load_job_destroy(load_job *job)
{
    pcm_release(&job->file.pcm);
    encoded_data_release(&job->file.data);
    credentials_release(job->source.credentials);
    free((char *)job->source.path);
    free((char *)job->source.name);
    free(job);
}

void load_job_report(load_job *job)
{
    if (!job->is_loaded) {
        job->callback(job->user, nullptr, &job->error);
        return;
    }
    pcm_data pcm = job->file.pcm;
    memset(job->file.pcm.planes, 0, sizeof pcm.planes);
    memset(job->file.pcm.s16_copy, 0, sizeof pcm.s16_copy);
    job->callback(job->user, &pcm, nullptr);
}

static bool set_raw_format(audio_file *file, const load_source *source, error_info *error)
{
    file->is_raw = true;
    file->pcm = (pcm_data){
        .rate = source->raw_rate, .channels = source->raw_channels, .format = source->raw_format};
    if (!audio_file_check_format(&file->pcm, 1, error))
        return false;
    size_t frame_size = pcm_get_data_bytes(&file->pcm);
    if (file->data.size % frame_size != 0)
        return set_error(error, ERROR_CODE_LOAD,
                         "the size, %llu bytes, is not a multiple of the frame size, %zu bytes",
                         (unsigned long long)file->data.size, frame_size);
    samples_get_default_speakers(file->pcm.speakers, file->pcm.channels);
    return audio_file_check_format(&file->pcm, file->data.size / frame_size, error);
}

static bool probe_format(load_job *job, decoder_client *client)
{
    if (job->file.data.size == 0)
        return set_error(&job->error, ERROR_CODE_LOAD, "the file is empty");
    if (job->source.is_raw)
        return set_raw_format(&job->file, &job->source, &job->error);
    bool was_running = child_get_generation(client->process) != 0;
    if (decoder_client_probe(client, DECODER_SLOT, &job->file, &job->error))
        return true;
    // Retry once, because a reused process may have died while it was idle.
    return was_running && child_has_crashed(client->process) &&
           decoder_client_probe(client, DECODER_SLOT, &job->file, &job->error);
}

static bool should_stream(const load_job *job)
{
    const pcm_data *pcm = &job->file.pcm;
    if (job->source.streaming != LOAD_STREAM_BY_LENGTH)
        return job->source.streaming == LOAD_STREAM_YES;
    return pcm->frames > (uint64_t)pcm->rate * LOAD_MAX_RESIDENT_SECONDS ||
           pcm_get_data_bytes(pcm) > LOAD_MAX_RESIDENT_BYTES;
}

static bool check_quota(load_job *job, uint64_t bytes)
{
    if (job->source.max_bytes == 0 || bytes <= job->source.max_bytes)
        return true;
    return set_error(&job->error, ERROR_CODE_LIMIT,
                     "the clip needs %llu bytes of memory; the limit is %llu",
                     (unsigned long long)bytes, (unsigned long long)job->source.max_bytes);
}

// Shortens `pcm` to `frames`, for a file that ends before the length in its header.
static bool truncate_pcm(pcm_data *pcm, uint32_t frames, error_info *error)
{
    if (pcm->loop_end > frames)
        pcm->loop_start = pcm->loop_end = 0;
    return audio_file_check_format(pcm, frames, error);
}

static bool decode_all_frames(load_job *job, decoder_client *client)
{
    pcm_data *pcm = &job->file.pcm;
    size_t sample_size = pcm_get_sample_size(pcm->format);
    for (size_t channel = 0; channel < pcm->channels; channel++) {
        pcm->planes[channel] = large_alloc(pcm->frames * sample_size);
        if (!pcm->planes[channel])
            return set_error(&job->error, ERROR_CODE_LIMIT,
                             "not enough memory for the decoded samples");
    }
    for (uint32_t done_frames = 0; done_frames < pcm->frames; done_frames += PROGRESS_STEP_FRAMES) {
        if (atomic_load(&job->is_cancelled))
            return set_error(&job->error, ERROR_CODE_CANCELLED, "cancelled");
        void *planes[PCM_MAX_CHANNELS];
        for (size_t channel = 0; channel < pcm->channels; channel++)
            planes[channel] = (uint8_t *)pcm->planes[channel] + done_frames * sample_size;
        uint32_t requested_frames = MIN(pcm->frames - done_frames, PROGRESS_STEP_FRAMES);
        uint32_t frames = requested_frames;
        if (!decoder_client_read(client, DECODER_SLOT, &job->file, done_frames, planes, &frames,
                                 &job->error))
            return false;
        if (frames < requested_frames)
            return truncate_pcm(pcm, done_frames + frames, &job->error);
        atomic_store(&job->progress,
                     (uint64_t)(done_frames + frames) * LOAD_JOB_MAX_PROGRESS / pcm->frames);
    }
    return true;
}

static bool quantize_if_resampled(load_job *job)
{
    pcm_data *pcm = &job->file.pcm;
    uint32_t output_rate = job->source.output_rate;
    return pcm->format != PCM_F32 || !output_rate || output_rate == pcm->rate ||
           quantize_create_s16_copy(pcm) ||
           set_error(&job->error, ERROR_CODE_LIMIT, "not enough memory for the 16-bit copy");
}

static bool load_clip(load_job *job, decoder_client *client)
{
    if (!probe_format(job, client))
        return false;
    job->is_streamed = should_stream(job);
    if (job->is_streamed)
        return check_quota(job, job->file.data.size) &&
               encoded_data_load_into_memory(&job->file.data, &job->error);
    return check_quota(job, pcm_get_data_bytes(&job->file.pcm)) && decode_all_frames(job, client) &&
           quantize_if_resampled(job);
}

// The decoder slot stays open until the next job replaces it, which saves a request for each clip.
bool load_job_run(load_job *job, decoder_client *client)
{
    const load_source *source = &job->source;
    encoded_data *data = &job->file.data;
    int descriptor = ENCODED_DATA_NO_FILE;
    if (source->path && !credentials_open_file(source->credentials, source->path, &descriptor,
                                               &data->size, &job->error))
        return false;
    data->descriptor = descriptor;
    client->cancel_flag = &job->is_cancelled;
    bool is_loaded = load_clip(job, client);
    client->cancel_flag = nullptr;
    if (!is_loaded || !job->is_streamed)
        encoded_data_release(data);
    if (!is_loaded)
        return set_error(&job->error, job->error.code, "cannot load %s: %s", source->name,
                         job->error.message);
    atomic_store(&job->progress, LOAD_JOB_MAX_PROGRESS);
    return true;
}
