// The protocol between the daemon and voltexdecode. Messages are structs in native byte order, sent
// over the pipe that is the decoder's standard input. The decoder writes only in reply to a
// request.
//
//   Request     Reply
//   WIRE_PROBE  WIRE_INFO; opens the slot
//   WIRE_OPEN   as WIRE_PROBE, but faster because `frames` is not computed
//   WIRE_READ   any number of WIRE_SAMPLES, then WIRE_DONE
//   WIRE_CLOSE  none
//
// WIRE_ERROR ends any reply and closes the slot. During a reply the decoder may send WIRE_FETCH,
// and the daemon then sends that range of the slot's file.
#ifndef VOLTEX_ASSETS_DECODER_CORE_WIRE_H
#define VOLTEX_ASSETS_DECODER_CORE_WIRE_H

#include "base/pcm.h"

constexpr int WIRE_MAX_SLOTS = 4096;
constexpr int WIRE_MAX_FETCH_BYTES = 128 << 10;
constexpr int WIRE_MAX_SAMPLE_BYTES = 128 << 10;
constexpr int WIRE_MAX_MESSAGE_BYTES = 200;

typedef enum wire_request_type : uint32_t {
    WIRE_PROBE = 1,
    WIRE_OPEN,
    WIRE_READ,
    WIRE_CLOSE,
} wire_request_type;

typedef struct wire_request {
    wire_request_type type;
    uint32_t slot;
    uint64_t file_serial; // slots opened with the same serial have the same bytes
    uint64_t file_size;
    uint32_t first_frame;
    uint32_t frames;
} wire_request;

typedef enum wire_reply_type : uint32_t {
    WIRE_FETCH = 1, // requests `count` bytes at `offset`
    WIRE_INFO,      // a wire_info follows
    WIRE_SAMPLES,   // `count` frames follow, plane by plane
    WIRE_DONE,      // comes before all requested frames if the file ended
    WIRE_ERROR,     // `count` characters follow
} wire_reply_type;

typedef struct wire_reply {
    wire_reply_type type;
    uint32_t count;
    uint64_t offset;
} wire_reply;

typedef struct wire_info {
    uint64_t frames;
    uint64_t loop_start; // as stored in the file, not validated
    uint64_t loop_end;
    uint64_t raw_offset; // the offset of PCM that needs no decoder, or 0
    uint32_t rate;
    uint32_t channels;
    uint32_t format;
    uint32_t ambisonic_format; // the file's format; the other fields describe the decoded channels
    uint8_t speakers[PCM_MAX_CHANNELS];
} wire_info;

#endif
