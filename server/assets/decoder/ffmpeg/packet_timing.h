// Determines the format of a packet table's audio, and the exact frame at which each packet starts.
// Only the decoder process's one thread calls this, on its own table.
#ifndef VOLTEX_ASSETS_DECODER_FFMPEG_PACKET_TIMING_H
#define VOLTEX_ASSETS_DECODER_FFMPEG_PACKET_TIMING_H

#include "assets/decoder/ffmpeg/packet_table.h"

// `table` must have at least one packet.
[[nodiscard]] bool packet_timing_assign(packet_table *table, input source, error_info *error);

#endif
