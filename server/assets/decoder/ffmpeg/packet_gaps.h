// Uses a container's timestamps to keep the audio after a lost or damaged packet at its original
// time. Timestamps are too coarse to position every packet, so they only correct isolated
// mismatches. Only the decoder process's one thread calls this, on its own table.
#ifndef VOLTEX_ASSETS_DECODER_FFMPEG_PACKET_GAPS_H
#define VOLTEX_ASSETS_DECODER_FFMPEG_PACKET_GAPS_H

#include "assets/decoder/ffmpeg/packet_table.h"

// The `start` of each entry must hold its length in frames. Corrects the lengths that disagree with
// the timestamps, and fails if most of the file is lost.
[[nodiscard]] bool packet_gaps_restore(packet_table *table, int64_t file_size, error_info *error);

#endif
