// Derives loop points and speaker positions from a file's text tags and channel order. The caller
// owns the struct, and uses it on one thread.
#ifndef VOLTEX_ASSETS_DECODER_PARSERS_TAGS_H
#define VOLTEX_ASSETS_DECODER_PARSERS_TAGS_H

#include "assets/decoder/core/wire.h"

// A position or a length, in the tag's own unit.
typedef struct tag_time {
    double value;
    bool is_seconds; // if false, `value` is in frames
} tag_time;

// The values of the recognised tags. Zero the struct before adding the first tag.
typedef struct tag_values {
    tag_time loop_start;
    tag_time loop_end;
    tag_time loop_length;
    uint64_t channel_mask;
    bool has_loop;
} tag_values;

// Parses one tag, and ignores an unrecognised `name`.
void tags_add(tag_values *tags, const char *name, const char *value);

// Parses a Vorbis comment of the form NAME=value.
void tags_add_comment(tag_values *tags, const char *comment, size_t length);

// Both functions require the rate and frame count in `info`.
void tags_apply_loop(const tag_values *tags, wire_info *info);
void tags_apply_speakers(const tag_values *tags, wire_info *info);

// Sets the loop points and speakers for Vorbis and Opus, which share a comment format and a channel
// order that differs from WAV's.
void tags_apply_vorbis(char *const *comments, const int *lengths, int count, wire_info *info);

#endif
