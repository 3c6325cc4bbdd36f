// voltexdecode decodes audio files for the daemon, which starts it and sends it their bytes.
#include "assets/decoder/cursor.h"
#include "child/channel.h"
#include "child/resource_limits.h"
#include "protocol/support/macros.h"

#include <stdlib.h>
#include <string.h>

// A reply and its payload, contiguous so that one write sends both.
static struct {
    wire_reply reply;
    uint8_t payload[WIRE_MAX_SAMPLE_BYTES];
} outgoing;

static void send_reply(wire_reply_type type, size_t count, size_t payload_size)
{
    outgoing.reply = (wire_reply){.type = type, .count = (uint32_t)count};
    channel_send(&outgoing, sizeof outgoing.reply + payload_size);
}

static bool handle_read(cursor *file_cursor, const wire_request *request, error_info *error)
{
    const wire_info *info = cursor_get_info(file_cursor);
    size_t frame_size = info->channels * pcm_get_sample_size(info->format);
    size_t step_frames = WIRE_MAX_SAMPLE_BYTES / frame_size;
    for (size_t done_frames = 0; done_frames < request->frames; done_frames += step_frames) {
        size_t frames = MIN(request->frames - done_frames, step_frames);
        if (!cursor_read(file_cursor, request->first_frame + done_frames, outgoing.payload, &frames,
                         error))
            return false;
        send_reply(WIRE_SAMPLES, frames, frames * frame_size);
        if (frames < step_frames)
            break;
    }
    send_reply(WIRE_DONE, 0, 0);
    return true;
}

static bool handle_request(cursor **slot, const wire_request *request, error_info *error)
{
    if (request->type == WIRE_READ)
        return *slot ? handle_read(*slot, request, error)
                     : set_error(error, ERROR_CODE_LOAD, "decoder slot %u is not open",
                                 request->slot);
    // Close the previous cursor last, because the new one may share its packet table.
    cursor *previous_cursor = *slot;
    *slot = request->type == WIRE_CLOSE ? nullptr : cursor_open(request, error);
    cursor_close(previous_cursor);
    if (request->type == WIRE_CLOSE)
        return true;
    if (!*slot)
        return false;
    memcpy(outgoing.payload, cursor_get_info(*slot), sizeof(wire_info));
    send_reply(WIRE_INFO, 0, sizeof(wire_info));
    return true;
}

int main(int argc, char **argv)
{
    if (!resource_limits_init("voltexdecode", argc, argv))
        return EXIT_FAILURE;
    static cursor *slots[WIRE_MAX_SLOTS];
    for (;;) {
        wire_request request;
        channel_receive(&request, sizeof request);
        if (request.slot >= WIRE_MAX_SLOTS)
            return EXIT_FAILURE;
        resource_limits_set_busy(true);
        error_info error;
        if (!handle_request(&slots[request.slot], &request, &error)) {
            cursor_close(slots[request.slot]);
            slots[request.slot] = nullptr;
            size_t length = strnlen(error.message, WIRE_MAX_MESSAGE_BYTES);
            memcpy(outgoing.payload, error.message, length);
            send_reply(WIRE_ERROR, length, length);
        }
        resource_limits_set_busy(false);
    }
}
