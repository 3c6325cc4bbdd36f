// The packets of a file's audio track, each with its location and frame position. Nothing else of
// the container is kept, because FFmpeg's own index takes several megabytes per hour. packet_cache
// owns each table. Only the decoder process's one thread uses it.
#ifndef VOLTEX_ASSETS_DECODER_FFMPEG_PACKET_TABLE_H
#define VOLTEX_ASSETS_DECODER_FFMPEG_PACKET_TABLE_H

#include "assets/decoder/core/codec.h"
#include "assets/decoder/parsers/tags.h"
#include "protocol/support/buffer.h"

#include <libavcodec/avcodec.h>

constexpr int MAX_PACKET_BYTES = 1 << 22;

typedef struct packet_entry {
    uint32_t offset;
    uint32_t size : 31;     // 0 if the packet is lost
    uint32_t is_copied : 1; // `offset` is in the table's `copies`, not in the file
    uint32_t start;         // first frame, counting the encoder's delay
} packet_entry;

// The format of decoded frames.
typedef struct frame_format {
    int sample_format;
    int rate;
    int channels;
} frame_format;

typedef struct packet_table {
    AVCodecParameters *parameters;
    byte_buffer entries;    // an array of packet_entry
    byte_buffer copies;     // packets that the container stores in fragments
    byte_buffer timestamps; // int64_t ticks, one for each entry or none; freed after use
    tag_values tags;
    // Timing and gapless playback fields from the container.
    AVRational time_base; // the unit of the *_ticks fields; all zeros if there are none
    int64_t delay_ticks;
    int64_t duration_ticks; // without delay and padding; 0 if unknown
    int64_t max_ticks;      // an upper bound for timestamps; 0 if unknown
    int64_t padding_frames;
    bool is_only_track;
    bool has_skipped_start; // the demuxer skipped damaged bytes before the first packet

    // Set by packet_timing_assign.
    wire_info info;
    frame_format format;
    int64_t delay_frames;
    int64_t end_frame; // the end of the last packet, counting the delay

    // Fields for packet_cache.
    uint64_t file_serial;
    size_t reference_count;
    struct packet_table *next;
} packet_table;

void packet_table_append(packet_table *table, packet_entry entry);

// Returns the index of the last packet that starts at or before `frame`, or else 0.
size_t packet_table_find(const packet_table *table, int64_t frame);

// Fills `packet` with the data of entry `index`.
void packet_table_read(const packet_table *table, const input *source, size_t index,
                       AVPacket *packet);

static inline size_t packet_table_get_count(const packet_table *table)
{
    return table->entries.size / sizeof(packet_entry);
}

static inline packet_entry *packet_table_get_entry(const packet_table *table, size_t index)
{
    packet_entry *entries = (void *)table->entries.data;
    return &entries[index];
}

static inline int64_t packet_table_get_timestamp(const packet_table *table, size_t index)
{
    const int64_t *timestamps = (const void *)table->timestamps.data;
    return timestamps[index];
}

static inline int64_t packet_table_get_end(const packet_table *table, size_t index)
{
    return index + 1 < packet_table_get_count(table)
               ? packet_table_get_entry(table, index + 1)->start
               : table->end_frame;
}

#endif
