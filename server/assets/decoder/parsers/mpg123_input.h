// Adapts an `input` to libmpg123's reader callbacks. The caller frees the handle with
// mpg123_delete(). Only the decoder process's one thread calls these functions.
#ifndef VOLTEX_ASSETS_DECODER_PARSERS_MPG123_INPUT_H
#define VOLTEX_ASSETS_DECODER_PARSERS_MPG123_INPUT_H

#include "assets/decoder/core/input.h"
#include "base/memory.h"

#include <mpg123.h>

static inline mpg123_ssize_t mpg123_input_read(void *source, void *output, size_t size)
{
    return (mpg123_ssize_t)input_read(source, output, size);
}

static inline off_t mpg123_input_seek(void *source, off_t offset, int whence)
{
    return (off_t)input_seek(source, offset, whence);
}

// Pass mpg123_open_handle() a pointer to an `input`, or to a struct whose first member is one.
static inline mpg123_handle *mpg123_input_create_handle(typeof(mpg123_input_read) *read_callback)
{
    mpg123_handle *handle = mpg123_new(nullptr, nullptr);
    if (!handle)
        abort_out_of_memory();
    mpg123_param(handle, MPG123_FLAGS, MPG123_QUIET | MPG123_GAPLESS | MPG123_FORCE_FLOAT, 0);
    mpg123_replace_reader_handle(handle, read_callback, mpg123_input_seek, nullptr);
    return handle;
}

#endif
