#include "assets/decoder/ffmpeg/packet_gaps.h"

#include "assets/decoder/ffmpeg/codec_profiles.h"
#include "base/memory.h"
#include "protocol/support/macros.h"

#include <libavutil/mathematics.h>
#include <stdlib.h>
#include <string.h>

static constexpr int TOLERANCE_RATE_DIVISOR = 500;    // 2 ms
static constexpr int WMA_TOLERANCE_RATE_DIVISOR = 10; // 100 ms; packets are not aligned to frames
// The timestamps of a live recording jitter, so frequent mismatches do not indicate lost
// packets.
static constexpr int MAX_ISOLATED_MISMATCHES = 3;
static constexpr int INTERVALS_PER_MISMATCH = 10;
static constexpr int MAX_LOST_START_SECONDS = 10;

// The timestamp of the packet after `index` is `excess_frames` later than the lengths imply.
typedef struct mismatch {
    size_t index;
    int64_t excess_frames;
} mismatch;

// Returns false if the packet has no timestamp, or one outside the file's duration.
static bool get_timestamp_frame(const packet_table *table, size_t index, int64_t *frame)
{
    int64_t ticks = packet_table_get_timestamp(table, index);
    if (ticks == AV_NOPTS_VALUE || (table->max_ticks > 0 && ticks > table->max_ticks))
        return false;
    *frame = av_rescale_q(ticks, table->time_base, (AVRational){1, table->format.rate});
    return *frame > -PCM_MAX_FRAMES && *frame < PCM_MAX_FRAMES;
}

// Two mismatches that cancel come from a damaged timestamp, and are dropped.
static void add_mismatch(byte_buffer *mismatches, mismatch new_mismatch, int64_t tolerance)
{
    const mismatch *items = (const void *)mismatches->data;
    size_t count = mismatches->size / sizeof new_mismatch;
    if (count > 0 &&
        llabs(items[count - 1].excess_frames + new_mismatch.excess_frames) <= tolerance)
        mismatches->size -= sizeof new_mismatch;
    else if (!voltex__buffer_append(mismatches, &new_mismatch, sizeof new_mismatch))
        abort_out_of_memory();
}

// Returns false if the timestamps are too irregular to use.
static bool find_mismatches(const packet_table *table, byte_buffer *mismatches)
{
    bool is_wma = codec_profiles_is_wma(table->parameters->codec_id);
    int64_t tolerance =
        table->format.rate / (is_wma ? WMA_TOLERANCE_RATE_DIVISOR : TOLERANCE_RATE_DIVISOR);
    size_t timestamp_count = 0;
    size_t mismatch_count = 0;
    int64_t expected_frame = 0;
    // Skip the first packet, because muxers disagree on its timestamp if there is an encoder delay.
    for (size_t index = 1; index < packet_table_get_count(table); index++) {
        int64_t frame;
        if (get_timestamp_frame(table, index, &frame)) {
            if (timestamp_count++ > 0 && llabs(frame - expected_frame) > tolerance) {
                mismatch_count++;
                add_mismatch(mismatches, (mismatch){index - 1, frame - expected_frame}, tolerance);
            }
            expected_frame = frame;
        }
        expected_frame += packet_table_get_entry(table, index)->start;
    }
    return mismatch_count <= MAX_ISOLATED_MISMATCHES + timestamp_count / INTERVALS_PER_MISMATCH;
}

// Returns the greatest common divisor of the lengths, without the last packet's.
static int64_t find_length_unit(const packet_table *table)
{
    int64_t unit = 0;
    for (size_t index = 0; index + 1 < packet_table_get_count(table); index++)
        unit = av_gcd(unit, packet_table_get_entry(table, index)->start);
    return MAX(unit, 1);
}

static int64_t round_to_unit(int64_t frames, int64_t unit)
{
    return av_rescale(frames, 1, unit) * unit;
}

// Prepends a lost packet if the demuxer skipped the first ones, and returns its length. In a file
// with other tracks, skipped bytes and a late start are normal.
static int64_t restore_start(packet_table *table, int64_t unit)
{
    int64_t frame;
    int64_t first_length = packet_table_get_entry(table, 0)->start;
    if (!table->is_only_track || !table->has_skipped_start ||
        !get_timestamp_frame(table, 1, &frame) || frame <= first_length ||
        frame > (int64_t)MAX_LOST_START_SECONDS * table->format.rate)
        return 0;
    int64_t lost_frames = round_to_unit(frame - first_length, unit);
    packet_table_append(table, (packet_entry){});
    memmove(packet_table_get_entry(table, 1), packet_table_get_entry(table, 0),
            table->entries.size - sizeof(packet_entry));
    *packet_table_get_entry(table, 0) = (packet_entry){.start = (uint32_t)lost_frames};
    return lost_frames;
}

static int64_t apply_mismatches(packet_table *table, const byte_buffer *mismatches)
{
    int64_t unit = find_length_unit(table);
    int64_t lost_frames = 0;
    const mismatch *items = (const void *)mismatches->data;
    for (size_t index = 0; index < mismatches->size / sizeof *items; index++) {
        packet_entry *entry = packet_table_get_entry(table, items[index].index);
        int64_t excess_frames = round_to_unit(items[index].excess_frames, unit);
        if (entry->start + excess_frames > 0) {
            entry->start += (uint32_t)excess_frames;
            lost_frames += excess_frames;
        }
    }
    return lost_frames + restore_start(table, unit);
}

bool packet_gaps_restore(packet_table *table, int64_t file_size, error_info *error)
{
    if (table->timestamps.size < 2 * sizeof(int64_t) || table->time_base.num <= 0 ||
        table->time_base.den <= 0 || table->format.rate <= 0)
        return true;
    byte_buffer mismatches = {};
    int64_t lost_frames =
        find_mismatches(table, &mismatches) ? apply_mismatches(table, &mismatches) : 0;
    voltex__buffer_free(&mismatches);
    int64_t total_frames = 0;
    int64_t packet_bytes = 0;
    for (size_t index = 0; index < packet_table_get_count(table); index++) {
        total_frames += packet_table_get_entry(table, index)->start;
        packet_bytes += packet_table_get_entry(table, index)->size;
    }
    // If intact packets make up most of the file, the gaps are pauses in the recording.
    return !table->is_only_track || packet_bytes > file_size / 2 ||
           codec_check_damage(error, avcodec_get_name(table->parameters->codec_id), lost_frames,
                              total_frames);
}
