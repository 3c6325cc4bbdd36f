// Replaces the damaged ranges of Matroska clusters with Void elements. At a damaged element header,
// FFmpeg's demuxer would drop the rest of the cluster, which is often five seconds of audio. The
// caller owns the patches. Only the decoder process's one thread calls this.
#ifndef VOLTEX_ASSETS_DECODER_FFMPEG_MATROSKA_REPAIR_H
#define VOLTEX_ASSETS_DECODER_FFMPEG_MATROSKA_REPAIR_H

#include "assets/decoder/core/input.h"
#include "protocol/support/buffer.h"

// Appends a byte_patch to `patches` for each damaged range.
void matroska_repair_find_patches(const input *file, byte_buffer *patches);

#endif
