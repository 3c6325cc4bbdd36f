// Clip uploads. The clip.load command goes in the batch, in order with other commands, and the
// uploader thread sends the bytes afterward. A job is reference-counted, because the journal may
// retain it. Call these functions without the client's lock.
#ifndef VOLTEX_API_UPLOAD_H
#define VOLTEX_API_UPLOAD_H

#include "api/command.h"

#include <stdio.h>

// Like voltex__command_send, for a clip.load whose "size" is not set yet. Any thread may call.
uint64_t voltex__upload_file(voltex_client *client, const client_command *load, const char *path);
uint64_t voltex__upload_memory(voltex_client *client, const client_command *load, const void *data,
                               size_t size);

// Prepares `retained_job` to be sent to a new daemon. If it is NULL, creates a job with
// `is_data_missing` set. Returns NULL when memory runs out.
upload_job *voltex__upload_restart(voltex_client *client, upload_job *retained_job,
                                   uint64_t clip_id);

// Counts `job` as finished and releases it, after it has left its last queue.
void voltex__upload_finish(voltex_client *client, upload_job *job);

// Releases one reference, and frees `job` if that was the last.
void voltex__upload_release(voltex_client *client, upload_job *job);

// Opens the job's file, unless it is empty or too large. The caller closes the file.
FILE *voltex__upload_open_file(const upload_job *job, size_t *size, error_info *error);

// Writes the file's size into the job's clip.load in `frames`. The writer thread calls it, because
// opening a file could block the game's thread.
void voltex__upload_patch_size(upload_job *job, byte_buffer *frames);

#endif
