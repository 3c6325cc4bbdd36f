// The real decoder, with faults that the file's sample rate triggers.
#include "assets/decoder/cursor.h"
#include "child/channel.h"
#include "tests/unit/assets/faults.h"

#include <stdlib.h>
#include <uv.h>

typedef bool read_function(cursor *self, uint64_t first_frame, uint8_t *planes, size_t *frames,
                           error_info *error);
read_function read_without_fault __asm__("__real_cursor_read");
// NOLINTNEXTLINE(misc-use-internal-linkage): the linker redirects cursor_read() to it
read_function read_with_fault __asm__("__wrap_cursor_read");

bool read_with_fault(cursor *self, uint64_t first_frame, uint8_t *planes, size_t *frames,
                     error_info *error)
{
    uint32_t rate =
        first_frame + *frames > FAULT_FRAME ? cursor_get_info(self)->rate : RATE_NO_FAULT;
    if (rate == RATE_CRASH)
        _Exit(EXIT_FAILURE);
    if (rate == RATE_HANG)
        uv_sleep(100000);
    if (rate == RATE_OVERRUN)
        channel_send(&(wire_reply){.type = WIRE_SAMPLES, .count = UINT32_MAX}, sizeof(wire_reply));
    return read_without_fault(self, first_frame, planes, frames, error);
}
