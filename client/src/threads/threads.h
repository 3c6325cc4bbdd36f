// The entry points of the library's threads. Each takes the voltex_client as `user_data`, and
// returns when the client closes or earlier.
#ifndef VOLTEX_THREADS_THREADS_H
#define VOLTEX_THREADS_THREADS_H

// Connects to each daemon, restores the scene and sends the send queue.
void voltex__writer_run(void *user_data);

// Receives frames into the notification queue and the status cache, until its connection ends.
void voltex__reader_run(void *user_data);

// Reads clips and adds them to the send queue.
void voltex__uploader_run(void *user_data);

#endif
