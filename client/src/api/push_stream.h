// Flow control of push streams: voices that play PCM which the game supplies. The library queries
// the daemon's free capacity with an empty voice.push, and subtracts the frames that it sends after
// the query. The state is in the status cache.
#ifndef VOLTEX_API_PUSH_STREAM_H
#define VOLTEX_API_PUSH_STREAM_H

#include "protocol/binary.h"

#include <voltex/voltex.h>

// Request ids from this value upward are capacity queries.
#define PUSH_STREAM_FIRST_REQUEST UINT32_C(0x80000000)

// Handles the reply to a capacity query. The reader thread calls it with the client's lock.
void voltex__push_stream_handle_reply(voltex_client *client, const binary_frame *frame);

#endif
