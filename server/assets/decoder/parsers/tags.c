#include "assets/decoder/parsers/tags.h"

#include "base/samples.h"
#include "base/speaker.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

static constexpr int MAX_COMMENT_BYTES = 80;
static constexpr int MAX_TIME_FIELDS = 3;

static const char DIGITS[] = "0123456789";
static const char WHITESPACE[] = " \t\r\n";
static constexpr double TIME_RESOLUTION_SECONDS = 0.001;

static bool parse_uint(const char *string, int base, uint64_t *number)
{
    char *end;
    uint64_t parsed = strtoull(string, &end, base);
    if (end == string || parsed > UINT32_MAX || end[strspn(end, WHITESPACE)] != '\0')
        return false;
    *number = parsed;
    return true;
}

// Parses [[hours:]minutes:]seconds[.fraction].
static bool parse_seconds(const char *string, double *seconds)
{
    string += strspn(string, WHITESPACE);
    *seconds = 0;
    for (int field = 0; field < MAX_TIME_FIELDS; field++) {
        const char *end = string + strspn(string, DIGITS);
        bool is_last = *end != ':';
        if (*end == '.')
            end += 1 + strspn(end + 1, DIGITS);
        char *parsed_end;
        *seconds = *seconds * 60 + strtod(string, &parsed_end);
        if (end == string || parsed_end != end)
            return false;
        if (is_last)
            return end[strspn(end, WHITESPACE)] == '\0' && *seconds <= UINT32_MAX;
        string = end + 1;
    }
    return false;
}

// An integer is a frame count. A value with a colon or a decimal point is a time in seconds.
static bool parse_time(const char *string, tag_time *time)
{
    uint64_t frames = 0;
    double seconds = 0;
    bool is_seconds = strpbrk(string, ":.");
    if (!(is_seconds ? parse_seconds(string, &seconds) : parse_uint(string, 10, &frames)))
        return false;
    *time = (tag_time){.value = is_seconds ? seconds : (double)frames, .is_seconds = is_seconds};
    return true;
}

// LOOPSTART is also written LOOP_START and loop-start.
static bool is_loop_tag(const char *name, const char *suffix)
{
    size_t prefix_length = strlen("loop");
    return strncasecmp(name, "loop", prefix_length) == 0 &&
           strcasecmp(name + prefix_length + strspn(name + prefix_length, "_-"), suffix) == 0;
}

void tags_add(tag_values *tags, const char *name, const char *value)
{
    if (is_loop_tag(name, "start"))
        tags->has_loop |= parse_time(value, &tags->loop_start);
    else if (is_loop_tag(name, "end"))
        tags->has_loop |= parse_time(value, &tags->loop_end);
    else if (is_loop_tag(name, "length"))
        tags->has_loop |= parse_time(value, &tags->loop_length);
    else if (strcasecmp(name, "WAVEFORMATEXTENSIBLE_CHANNEL_MASK") == 0)
        parse_uint(value, 16, &tags->channel_mask);
}

void tags_add_comment(tag_values *tags, const char *comment, size_t length)
{
    char string[MAX_COMMENT_BYTES + 1] = "";
    if (!comment || length > MAX_COMMENT_BYTES)
        return;
    memcpy(string, comment, length);
    char *separator = strchr(string, '=');
    if (separator) {
        *separator = '\0';
        tags_add(tags, string, separator + 1);
    }
}

static double convert_to_frames(tag_time time, uint32_t rate)
{
    return time.is_seconds ? time.value * rate : time.value;
}

void tags_apply_loop(const tag_values *tags, wire_info *info)
{
    if (!tags->has_loop || info->rate > PCM_MAX_RATE)
        return;
    bool has_length = tags->loop_length.value > 0;
    tag_time extent = has_length ? tags->loop_length : tags->loop_end;
    info->loop_start = (uint64_t)llround(convert_to_frames(tags->loop_start, info->rate));
    uint64_t end = (has_length ? info->loop_start : 0) +
                   (uint64_t)llround(convert_to_frames(extent, info->rate));
    // A time that was rounded up can lie just past the last frame.
    bool is_rounded = extent.is_seconds || (has_length && tags->loop_start.is_seconds);
    uint64_t tolerance = is_rounded ? (uint64_t)(TIME_RESOLUTION_SECONDS * info->rate) : 0;
    bool is_at_end = extent.value == 0 || (end > info->frames && end - info->frames <= tolerance);
    info->loop_end = is_at_end ? info->frames : end;
}

void tags_apply_speakers(const tag_values *tags, wire_info *info)
{
    size_t channel = 0;
    for (unsigned position = 0; position < SPEAKER_POSITION_COUNT; position++)
        if ((tags->channel_mask & SPEAKER_BIT(position)) && channel < PCM_MAX_CHANNELS)
            info->speakers[channel++] = (uint8_t)position;
}

static void set_vorbis_speakers(wire_info *info)
{
    // The WAV index of each Vorbis channel, by channel count.
    static const uint8_t wav_indices[PCM_MAX_CHANNELS][PCM_MAX_CHANNELS] = {
        {0},
        {0, 1},
        {0, 2, 1},
        {0, 1, 2, 3},
        {0, 2, 1, 3, 4},
        {0, 2, 1, 4, 5, 3},
        {0, 2, 1, 5, 6, 4, 3},
        {0, 2, 1, 6, 7, 4, 5, 3},
    };
    if (info->channels < 1 || info->channels > PCM_MAX_CHANNELS)
        return;
    uint8_t default_speakers[PCM_MAX_CHANNELS];
    samples_get_default_speakers(default_speakers, info->channels);
    for (size_t channel = 0; channel < info->channels; channel++)
        info->speakers[channel] = default_speakers[wav_indices[info->channels - 1][channel]];
}

void tags_apply_vorbis(char *const *comments, const int *lengths, int count, wire_info *info)
{
    tag_values tags = {0};
    for (int index = 0; index < count; index++)
        tags_add_comment(&tags, comments[index], (size_t)lengths[index]);
    tags_apply_loop(&tags, info);
    set_vorbis_speakers(info);
}
