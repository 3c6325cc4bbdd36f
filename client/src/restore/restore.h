// Encodes the journal as the batches that rebuild the scene in a new daemon. The caller owns the
// buffers. Only the writer thread may call.
#ifndef VOLTEX_RESTORE_RESTORE_H
#define VOLTEX_RESTORE_RESTORE_H

#include "restore/journal.h"

// Appends the batches to `frames`, and adds to `uploads` the clips whose bytes must follow. Returns
// false when memory runs out.
bool voltex__restore_scene(command_journal *journal, double clock_base, byte_buffer *frames,
                           upload_queue *uploads);

// Appends a seek for each restored voice that started late because it waited for its clip. Returns
// whether any voice is still waiting.
bool voltex__restore_resync_voices(command_journal *journal, byte_buffer *frames);

#endif
