// A JSON-lines script, validated and prepared for sending. Requests are stored as text, because
// cJSON trees would take ten times the memory. The caller owns the script. Only the main thread
// calls.
#ifndef VOLTEX_CTL_INPUT_SCRIPT_H
#define VOLTEX_CTL_INPUT_SCRIPT_H

#include "ctl/support/value.h"
#include "protocol/support/buffer.h"
#include "protocol/support/error.h"

// One request. Its stored text has no "id".
typedef struct script_step {
    size_t text_offset; // offset of the request in script.text
    size_t time_offset; // offset of "at" or "after" in the request, if time >= 0
    size_t line;
    cJSON *source_id; // the id in the source file, or nullptr
    double time;      // seconds from the script's start; negative if untimed
    bool is_preload;  // the request can run before time 0
    bool has_path;
} script_step;

typedef struct script {
    byte_buffer steps;
    byte_buffer text; // NUL-terminated requests
} script;

// `path` is "-" for standard input. `self` must be zero-initialised, and must be freed even on
// failure.
[[nodiscard]] bool script_read(script *self, const char *path, error_info *error);
void script_free(script *self);

static inline size_t script_get_step_count(const script *self)
{
    return self->steps.size / sizeof(script_step);
}

static inline script_step *script_get_step(const script *self, size_t index)
{
    return (script_step *)(void *)self->steps.data + index;
}

static inline const char *script_get_text(const script *self, const script_step *step)
{
    return (const char *)self->text.data + step->text_offset;
}

// Appends the step `index` to `buffer`, with `index` as its id. If the step is timed, its time is
// replaced with the member `time_key`, whose value is `time`.
void script_write_step(const script *self, size_t index, const char *time_key, double time,
                       byte_buffer *buffer);

#endif
