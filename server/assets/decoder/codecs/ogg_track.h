// Reads the packets of a Vorbis or Opus stream in one link of an Ogg file, each with its frame
// position. libvorbisfile and libopusfile do the same, but misplace or drop intact audio after a
// lost page: all of it if the first page is lost, and the last page if the one before it is. The
// caller owns the struct. Only the decoder process's one thread calls these functions.
#ifndef VOLTEX_ASSETS_DECODER_CODECS_OGG_TRACK_H
#define VOLTEX_ASSETS_DECODER_CODECS_OGG_TRACK_H

#include "assets/decoder/codecs/ogg_pages.h"

constexpr int OGG_MAX_PAGE_PACKETS = 255;

typedef struct ogg_track_format {
    // Returns the frames that a packet contributes, or 0 or less if it is invalid.
    int (*get_packet_length)(void *user, ogg_packet *packet);
    void *user;
    bool is_lapped; // a packet decodes to its contribution plus that of the packet before it
    uint32_t rate;
    int64_t pre_skip;
} ogg_track_format;

typedef struct ogg_track_packet {
    ogg_packet *packet; // nullptr if these frames are lost
    int64_t start;      // negative within the encoder's delay
    size_t frames;      // without the encoder's padding
    bool follows_gap;   // the decoder must be reset first
} ogg_track_packet;

// Positions in this struct are granule positions.
typedef struct ogg_track {
    ogg_pages pages;
    ogg_stream_state stream;
    ogg_track_format format;
    int header_count;
    int64_t data_offset; // the offset of the first page after the headers
    int64_t origin;      // the position of frame 0
    int64_t end;

    // The packets that end on the current page.
    ogg_packet packets[OGG_MAX_PAGE_PACKETS];
    int contributions[OGG_MAX_PAGE_PACKETS];
    bool is_damaged[OGG_MAX_PAGE_PACKETS];
    int packet_count;
    int next_index;
    int64_t position;          // the position of the next packet
    int previous_contribution; // the previous packet's contribution; 0 after a gap
    bool is_position_known;
    bool follows_gap;
} ogg_track;

// Selects the stream whose first packet starts with `magic`. Returns false if there is none. Call
// ogg_track_close() in either case.
[[nodiscard]] bool ogg_track_open(ogg_track *track, input source, const char *magic);
void ogg_track_close(ogg_track *track);

// Returns false if the next header packet is missing.
[[nodiscard]] bool ogg_track_read_header(ogg_track *track, ogg_packet *packet);

// Call this after reading the last header. Returns the length of the stream in frames.
int64_t ogg_track_start(ogg_track *track, ogg_track_format format);

// Reads the next packet into `result`. Returns false at the end of the stream.
bool ogg_track_read(ogg_track *track, ogg_track_packet *result);

// Moves to the first packet that ends after `frame`, or to the very first if `frame` is 0 or less.
void ogg_track_seek(ogg_track *track, int64_t frame);

#endif
