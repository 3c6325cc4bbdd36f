// Prepares a program's standard streams and signals, so that a failed write returns an error that
// the program can report. Only the main thread may call.
#ifndef VOLTEX_BASE_STANDARD_STREAMS_POSIX_H
#define VOLTEX_BASE_STANDARD_STREAMS_POSIX_H

// Call this first in main().
void standard_streams_init(void);

#endif
