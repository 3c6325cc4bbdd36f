// Writes a 32-bit float WAV file, which becomes RF64 above 4 GB. The same samples always give the
// same bytes. The caller owns each wav_file, and uses it from one thread at a time, never the mixer
// thread.
#ifndef VOLTEX_BACKEND_WAV_FILE_H
#define VOLTEX_BACKEND_WAV_FILE_H

#include "protocol/support/error.h"

#include <stdint.h>

typedef struct wav_file wav_file;

// `path` is UTF-8, and `speakers` a mask of SPEAKER_BIT. Returns nullptr on failure.
[[nodiscard]] wav_file *wav_file_create(const char *path, uint32_t rate, uint32_t speakers,
                                        error_info *error);
[[nodiscard]] bool wav_file_write(wav_file *file, const float *interleaved, uint32_t frames,
                                  error_info *error);

// Writes the current length to the header, so that the file can be read before it is closed.
void wav_file_update_header(wav_file *file);

// Frees `file`, even on failure.
bool wav_file_close(wav_file *file, error_info *error);

#endif
