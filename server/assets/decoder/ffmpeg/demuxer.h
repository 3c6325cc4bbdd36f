// Lists the packets of the audio track in an ADTS, MP4, Matroska, ASF, CAF or AVI file, in the
// caller's table. Only the decoder process's one thread calls this.
#ifndef VOLTEX_ASSETS_DECODER_FFMPEG_DEMUXER_H
#define VOLTEX_ASSETS_DECODER_FFMPEG_DEMUXER_H

#include "assets/decoder/ffmpeg/packet_table.h"

// Fills in the codec parameters, entries, tags and container timing of `table`.
[[nodiscard]] bool demuxer_list_packets(packet_table *table, input source, error_info *error);

#endif
