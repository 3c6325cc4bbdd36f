#include "assets/decoder/ffmpeg/demuxer.h"

#include "assets/decoder/core/byte_patch.h"
#include "assets/decoder/ffmpeg/codec_profiles.h"
#include "assets/decoder/ffmpeg/matroska_repair.h"
#include "assets/decoder/ffmpeg/mp4_edit.h"
#include "assets/decoder/parsers/ambisonic_markers.h"
#include "assets/decoder/parsers/chunks.h"
#include "assets/decoder/parsers/frame_sync.h"
#include "base/memory.h"

#include <libavformat/avformat.h>
#include <libavutil/intreadwrite.h>
#include <stdlib.h>
#include <string.h>

static constexpr int IO_BYTES = 32 << 10;
static constexpr int MAX_BLOCK_HEADER_BYTES = 512;
static constexpr int MAX_CLUSTER_HEADER_BYTES = 64;
static constexpr int MAX_COPIED_MIB = 256;
static constexpr int CAF_VALID_FRAMES_OFFSET = 8;
static constexpr int CAF_PRIMING_FRAMES_OFFSET = 16;

typedef struct demuxer {
    packet_table *table;
    input source;
    byte_buffer patches; // an array of byte_patch
    AVFormatContext *context;
    AVStream *track;
} demuxer;

typedef struct container_format {
    const char *magic;
    const char *display_name;
    const char *ffmpeg_name;
    bool has_timestamps;                // the timestamps reveal lost packets
    bool can_resync;                    // the demuxer skips damaged packets
    bool needs_parser;                  // the demuxer's packets are not complete frames
    void (*read_timing)(demuxer *self); // may be nullptr
    void (*find_patches)(const input *file, byte_buffer *patches); // may be nullptr
} container_format;

static void list_adts_packets(packet_table *table, input source)
{
    table->parameters->codec_type = AVMEDIA_TYPE_AUDIO;
    table->parameters->codec_id = AV_CODEC_ID_AAC;
    frame_scanner scanner = frame_scanner_create(&frame_syntax_adts, source);
    for (frame_range range; frame_scanner_read(&scanner, &range);)
        for (int64_t index = 0; index < range.frame_count; index++)
            packet_table_append(table, (packet_entry){.offset = (uint32_t)range.offset,
                                                      .size = range.is_damaged ? 0 : range.size});
}

static int on_read(void *user, uint8_t *output, int size)
{
    demuxer *self = user;
    int64_t offset = self->source.position;
    size_t bytes_read = input_read(&self->source, output, (size_t)size);
    const byte_patch *patches = (const void *)self->patches.data;
    for (size_t index = 0; index < self->patches.size / sizeof *patches; index++)
        byte_patch_apply(&patches[index], offset, output, bytes_read);
    return bytes_read ? (int)bytes_read : AVERROR_EOF;
}

static int64_t on_seek(void *user, int64_t offset, int whence)
{
    demuxer *self = user;
    if (whence & AVSEEK_SIZE)
        return self->source.size;
    return input_seek(&self->source, offset, whence & ~AVSEEK_FORCE);
}

// Prevents a container from making FFmpeg open another file or URL.
static int on_open(AVFormatContext *, AVIOContext **, const char *, int, AVDictionary **)
{
    return AVERROR(EPERM);
}

// The iTunSMPB tag has four hexadecimal fields: 0, the delay, the padding and the length.
static void read_itunes_gapless_info(packet_table *table, const char *string)
{
    int64_t fields[4];
    for (size_t index = 0; index < COUNT_OF(fields); index++) {
        char *end;
        fields[index] = strtoll(string, &end, 16);
        string = end;
    }
    if (fields[1] >= 0 && fields[3] > 0) {
        table->delay_ticks = fields[1];
        table->duration_ticks = fields[3];
    }
}

static void read_mp4_timing(demuxer *self)
{
    packet_table *table = self->table;
    const AVStream *track = self->track;
    bool is_complete = track->nb_frames == (int64_t)packet_table_get_count(table);
    mp4_edit edit = mp4_edit_find(&self->source, track->index, track->time_base.den,
                                  is_complete ? track->duration : 0);
    table->delay_ticks = edit.delay;
    table->duration_ticks = edit.duration;
    const AVDictionaryEntry *gapless_tag =
        av_dict_get(self->context->metadata, "iTunSMPB", nullptr, 0);
    if (gapless_tag)
        read_itunes_gapless_info(table, gapless_tag->value);
}

// FFmpeg does not report the gapless fields of the packet table chunk.
static void read_caf_timing(demuxer *self)
{
    input chunk = chunks_get_body(&self->source, "pakt");
    self->table->duration_ticks =
        (int64_t)input_peek_uint(&chunk, CAF_VALID_FRAMES_OFFSET, 8, true);
    self->table->delay_ticks = (int64_t)input_peek_uint(&chunk, CAF_PRIMING_FRAMES_OFFSET, 4, true);
}

static void read_tags(packet_table *table, const AVDictionary *metadata)
{
    for (const AVDictionaryEntry *tag = nullptr;
         (tag = av_dict_get(metadata, "", tag, AV_DICT_IGNORE_SUFFIX));)
        tags_add(&table->tags, tag->key, tag->value);
}

// A supported codec ranks higher than the default flag. Returns 0 for a track that is not audio.
static int rank_track(const AVStream *track)
{
    if (track->codecpar->codec_type != AVMEDIA_TYPE_AUDIO)
        return 0;
    bool is_default = track->disposition & AV_DISPOSITION_DEFAULT;
    return (codec_profiles_find(track->codecpar->codec_id) ? 3 : 1) + is_default;
}

static bool select_track(demuxer *self, const container_format *format, error_info *error)
{
    int best_rank = 0;
    for (unsigned index = 0; index < self->context->nb_streams; index++) {
        AVStream *track = self->context->streams[index];
        track->discard = AVDISCARD_ALL;
        if (rank_track(track) > best_rank) {
            best_rank = rank_track(track);
            self->track = track;
        }
    }
    if (!self->track)
        return set_error(error, ERROR_CODE_LOAD, "the %s file has no audio track",
                         format->display_name);
    self->track->discard = AVDISCARD_DEFAULT;
    const AVCodecParameters *parameters = self->track->codecpar;
    if (!codec_profiles_find(parameters->codec_id))
        return set_error(error, ERROR_CODE_LOAD, "the %s file's codec, %s, is not supported",
                         format->display_name, avcodec_get_name(parameters->codec_id));
    if (avcodec_parameters_copy(self->table->parameters, parameters) < 0)
        abort_out_of_memory();
    return true;
}

// The index of an unfragmented MP4 file locates AAC and ALAC packets without reading them.
static bool list_indexed_packets(demuxer *self)
{
    enum AVCodecID id = self->track->codecpar->codec_id;
    int count = avformat_index_get_entries_count(self->track);
    if ((id != AV_CODEC_ID_AAC && id != AV_CODEC_ID_ALAC) || count == 0 ||
        count > self->track->nb_frames)
        return false;
    for (int index = 0; index < count; index++) {
        const AVIndexEntry *entry = avformat_index_get_entry(self->track, index);
        if (entry->pos < 0 || entry->pos > self->source.size - entry->size ||
            entry->size > MAX_PACKET_BYTES)
            break;
        packet_table_append(self->table,
                            (packet_entry){.offset = (uint32_t)entry->pos, .size = entry->size});
    }
    return true;
}

// Returns the offset of the packet's bytes, within MAX_BLOCK_HEADER_BYTES after `start`, or -1.
static int64_t find_packet_bytes(const input *source, int64_t start, const AVPacket *packet,
                                 byte_buffer *window)
{
    size_t size = (size_t)packet->size;
    if (!voltex__buffer_reserve(window, size + MAX_BLOCK_HEADER_BYTES))
        abort_out_of_memory();
    input_peek(source, start, window->data, size + MAX_BLOCK_HEADER_BYTES);
    for (int64_t shift = 0; start >= 0 && shift < MAX_BLOCK_HEADER_BYTES; shift++)
        if (memcmp(window->data + shift, packet->data, size) == 0)
            return start + shift;
    return -1;
}

// `offset` is where the packet's bytes are in the file, or -1.
static bool add_packet(packet_table *table, const AVPacket *packet, int64_t offset,
                       error_info *error)
{
    packet_entry entry = {.offset = (uint32_t)(offset < 0 ? (int64_t)table->copies.size : offset),
                          .size = packet->size,
                          .is_copied = offset < 0};
    if (entry.is_copied && (table->copies.size > (size_t)MAX_COPIED_MIB << 20U ||
                            !voltex__buffer_append(&table->copies, packet->data, entry.size)))
        return set_error(error, ERROR_CODE_LOAD,
                         "the file has more than %d MiB of fragmented packets", MAX_COPIED_MIB);
    packet_table_append(table, entry);
    size_t size = 0;
    const uint8_t *skip_samples = av_packet_get_side_data(packet, AV_PKT_DATA_SKIP_SAMPLES, &size);
    table->padding_frames =
        size >= 2 * sizeof(uint32_t) ? AV_RL32(skip_samples + sizeof(uint32_t)) : 0;
    return true;
}

static bool read_packets(demuxer *self, const container_format *format, error_info *error)
{
    packet_table *table = self->table;
    AVPacket *packet = av_packet_alloc();
    if (!packet)
        abort_out_of_memory();
    // The search uses a separate cache, because it lags behind the demuxer's reads.
    const input_cache *cache = self->source.cache;
    input file = input_open(cache->file_serial, (uint64_t)cache->file_size, WIRE_MAX_FETCH_BYTES);
    input source = input_slice(&file, self->source.origin, self->source.origin + self->source.size);
    // All WMA packets have the same size, so a smaller one is truncated.
    bool is_wma = codec_profiles_is_wma(table->parameters->codec_id);
    int min_size =
        is_wma && table->parameters->block_align > 0 ? table->parameters->block_align : 1;
    byte_buffer window = {};
    int64_t data_offset = avio_tell(self->context->pb);
    int64_t block_offset = -1;
    int64_t search_start = 0;
    bool ok = true;
    for (; ok && av_read_frame(self->context, packet) >= 0; av_packet_unref(packet)) {
        if (packet->stream_index != self->track->index || packet->size < min_size ||
            packet->size > MAX_PACKET_BYTES)
            continue;
        if (packet_table_get_count(table) == 0)
            table->has_skipped_start =
                format->can_resync && packet->pos > data_offset + MAX_CLUSTER_HEADER_BYTES;
        if (packet->pos >= 0 && packet->pos != block_offset) // several packets may share a block
            search_start = block_offset = packet->pos;
        int64_t offset = find_packet_bytes(&source, search_start, packet, &window);
        search_start = (offset < 0 ? search_start : offset) + packet->size;
        ok = add_packet(table, packet, offset, error);
        int64_t ticks = packet->pts != AV_NOPTS_VALUE ? packet->pts : packet->dts;
        if (format->has_timestamps &&
            !voltex__buffer_append(&table->timestamps, &ticks, sizeof ticks))
            abort_out_of_memory();
    }
    voltex__buffer_free(&window);
    input_close(&file);
    av_packet_free(&packet);
    return ok;
}

static bool read_track(demuxer *self, const container_format *format, error_info *error)
{
    packet_table *table = self->table;
    if (!select_track(self, format, error))
        return false;
    bool is_indexed = !format->magic && list_indexed_packets(self);
    if (!is_indexed && !read_packets(self, format, error))
        return false;
    const AVStream *track = self->track;
    table->time_base = track->time_base;
    table->is_only_track = self->context->nb_streams == 1;
    if (self->context->duration > 0)
        table->max_ticks = av_rescale_q(self->context->duration, AV_TIME_BASE_Q, track->time_base);
    else if (track->duration > 0)
        table->max_ticks = track->duration;
    if (format->read_timing)
        format->read_timing(self);
    read_tags(table, self->context->metadata);
    read_tags(table, track->metadata);
    AVChannelLayout *layout = &table->parameters->ch_layout;
    table->info.ambisonic_format = ambisonic_markers_find(&self->source);
    if (layout->order == AV_CHANNEL_ORDER_AMBISONIC) { // some decoders reject this order
        table->info.ambisonic_format = AMBISONIC_ACN_SN3D;
        layout->order = AV_CHANNEL_ORDER_UNSPEC;
    }
    return true;
}

static bool list_container_packets(packet_table *table, input source,
                                   const container_format *format, error_info *error)
{
    demuxer self = {.table = table, .source = source, .context = avformat_alloc_context()};
    if (format->find_patches)
        format->find_patches(&source, &self.patches);
    uint8_t *io_buffer = av_malloc(IO_BYTES);
    AVIOContext *io_context =
        avio_alloc_context(io_buffer, IO_BYTES, 0, &self, on_read, nullptr, on_seek);
    if (!self.context || !io_buffer || !io_context)
        abort_out_of_memory();
    self.context->pb = io_context;
    self.context->io_open = on_open;
    if (!format->needs_parser)
        self.context->flags |= AVFMT_FLAG_NOPARSE | AVFMT_FLAG_NOFILLIN;
    AVDictionary *options = nullptr;
    av_dict_set(&options, "ignore_editlist", "1", 0);
    const AVInputFormat *input_format = av_find_input_format(format->ffmpeg_name);
    bool ok = avformat_open_input(&self.context, "", input_format, &options) < 0
                  ? set_error(error, ERROR_CODE_LOAD,
                              "the %s file is damaged: its header or index is missing or corrupt",
                              format->display_name)
                  : read_track(&self, format, error);
    av_dict_free(&options);
    avformat_close_input(&self.context);
    av_freep(&io_context->buffer);
    avio_context_free(&io_context);
    voltex__buffer_free(&self.patches);
    return ok;
}

bool demuxer_list_packets(packet_table *table, input source, error_info *error)
{
    static const container_format formats[] = {
        {"\x1A\x45\xDF\xA3", "Matroska", "matroska", .has_timestamps = true, .can_resync = true,
         .find_patches = matroska_repair_find_patches},
        {"\x30\x26\xB2\x75", "WMA or ASF", "asf", .has_timestamps = true, .can_resync = true},
        {"caff", "CAF", "caf", .read_timing = read_caf_timing},
        {"RIFF", "AVI", "avi", .needs_parser = true},
    };
    static const container_format mp4 = {nullptr, "MP4", "mp4", .has_timestamps = true,
                                         .read_timing = read_mp4_timing};
    for (size_t index = 0; index < COUNT_OF(formats); index++)
        if (input_has_string(&source, 0, formats[index].magic))
            return list_container_packets(table, source, &formats[index], error);
    // MP4 starts with the size of a box and a type in lower case, and ADTS with a sync word.
    char box_type[5] = "";
    input_peek(&source, 4, box_type, 4);
    if (!input_has_string(&source, 0, "\xFF") &&
        strspn(box_type, "abcdefghijklmnopqrstuvwxyz") == 4)
        return list_container_packets(table, source, &mp4, error);
    list_adts_packets(table, source);
    return true;
}
