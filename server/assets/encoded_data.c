#include "assets/encoded_data.h"

#include "base/files.h"
#include "base/large_alloc.h"

#include <stdlib.h>
#include <string.h>
#include <uv.h>

encoded_data encoded_data_from_buffer(byte_buffer buffer)
{
    return (encoded_data){
        .bytes = buffer.data, .descriptor = ENCODED_DATA_NO_FILE, .size = buffer.size};
}

bool encoded_data_read(const encoded_data *self, uint64_t offset, size_t size, void *output,
                       error_info *error)
{
    if (self->descriptor == ENCODED_DATA_NO_FILE) {
        memcpy(output, self->bytes + offset, size);
        return true;
    }
    int64_t result = file_read(self->descriptor, (int64_t)offset, output, size);
    return result == (int64_t)size ||
           set_error(error, ERROR_CODE_LOAD, "%s",
                     result < 0 ? uv_strerror((int)result)
                                : "the file was truncated while it was being read");
}

const void *encoded_data_get_range(const encoded_data *self, uint64_t offset, size_t size,
                                   void *scratch, error_info *error)
{
    if (self->descriptor == ENCODED_DATA_NO_FILE)
        return self->bytes + offset;
    return encoded_data_read(self, offset, size, scratch, error) ? scratch : nullptr;
}

static void close_file(encoded_data *self)
{
    if (self->descriptor != ENCODED_DATA_NO_FILE)
        file_close(self->descriptor);
    self->descriptor = ENCODED_DATA_NO_FILE;
}

bool encoded_data_load_into_memory(encoded_data *self, error_info *error)
{
    if (self->descriptor == ENCODED_DATA_NO_FILE)
        return true;
    self->is_large_alloc = true;
    self->bytes = large_alloc(self->size);
    if (!self->bytes)
        return set_error(error, ERROR_CODE_LIMIT, "not enough memory for the encoded data");
    bool ok = encoded_data_read(self, 0, self->size, self->bytes, error);
    close_file(self);
    return ok;
}

void encoded_data_release(encoded_data *self)
{
    close_file(self);
    if (self->is_large_alloc)
        large_free(self->bytes);
    else
        free(self->bytes);
    *self = (encoded_data){.descriptor = ENCODED_DATA_NO_FILE};
}
