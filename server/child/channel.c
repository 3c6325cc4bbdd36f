#include "child/channel.h"

#include <stdlib.h>
#include <uv.h>

static constexpr int PIPE_DESCRIPTOR = 0;

typedef int (*transfer_function)(uv_loop_t *loop, uv_fs_t *request, uv_file file,
                                 const uv_buf_t *buffers, unsigned buffer_count, int64_t offset,
                                 uv_fs_cb callback);

static void transfer_bytes(transfer_function function, char *data, size_t size)
{
    for (size_t offset = 0; offset < size;) {
        uv_fs_t request;
        uv_buf_t buffer = uv_buf_init(data + offset, (unsigned)(size - offset));
        int result = function(nullptr, &request, PIPE_DESCRIPTOR, &buffer, 1, -1, nullptr);
        uv_fs_req_cleanup(&request);
        if (result <= 0)
            _Exit(EXIT_SUCCESS);
        offset += (size_t)result;
    }
}

void channel_receive(void *data, size_t size)
{
    transfer_bytes(uv_fs_read, data, size);
}

void channel_send(const void *data, size_t size)
{
    transfer_bytes(uv_fs_write, (char *)data, size);
}
