// One load, from its source to its result. The loader owns the job. The event loop's thread
// creates, reports and destroys it, and a worker thread runs it in between.
#ifndef VOLTEX_ASSETS_LOAD_JOB_H
#define VOLTEX_ASSETS_LOAD_JOB_H

#include "assets/decoder_client.h"

constexpr int LOAD_JOB_MAX_PROGRESS = 1000;

typedef struct load_job {
    load_source source; // with the job's own copies of the strings
    load_callback callback;
    void *user;
    atomic_bool is_cancelled;
    atomic_uint progress; // from 0 to LOAD_JOB_MAX_PROGRESS

    // The result. A resident clip has planes in `file.pcm`, and a streamed clip keeps `file.data`.
    audio_file file;
    bool is_loaded;
    bool is_streamed;
    error_info error;

    // Fields for the loader.
    struct clip_loader *loader;
    struct load_job *prev, *next;
} load_job;

// Takes ownership of source->bytes. `serial` must be unique among the loader's jobs.
load_job *load_job_create(const load_source *source, uint64_t serial, load_callback callback,
                          void *user);
void load_job_destroy(load_job *job);

// Opens, probes and decodes the source. Blocks. Sets job->error on failure.
[[nodiscard]] bool load_job_run(load_job *job, decoder_client *client);

// Calls the job's callback, which takes ownership of the planes.
void load_job_report(load_job *job);

#endif
