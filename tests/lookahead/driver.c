// Runs control and the engine as a real-time daemon does, with its scheduling look-ahead, but on
// one thread and on a clock that the input drives, so that every interleaving of the two is
// reproducible.
//
// Usage: lookahead_driver OUTPUT_FILE < INPUT. Each input line is a JSON request, or one of:
//   mix N     submits the pending commands, then mixes N blocks and lets control run after each
//   stall N   mixes N blocks while control is stalled, before it has submitted those commands
// Replies go to standard output, and stereo 32-bit float samples at 48 kHz to OUTPUT_FILE, without
// the delay of the master limiter.
#include "ipc/protocol_session.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static constexpr uint32_t RATE = 48000;
static constexpr uint32_t BLOCK_FRAMES = 256;
static constexpr size_t CHANNELS = 2;

typedef struct driver {
    audio_engine *engine;
    control_context *control;
    protocol_session *session;
    FILE *output;
} driver;

static void on_output(void *user)
{
    const driver *self = user;
    byte_buffer *replies = protocol_session_get_output(self->session);
    fwrite(replies->data, 1, replies->size, stdout);
    replies->size = 0;
}

static void mix_blocks(const driver *self, long block_count, bool is_control_stalled)
{
    if (!is_control_stalled)
        control_flush(self->control);
    for (; block_count > 0; block_count--) {
        float samples[BLOCK_FRAMES * CHANNELS];
        size_t skipped_frames =
            engine_get_clock(self->engine) ? 0 : engine_get_delay_frames(self->engine);
        control_fill_streams(self->control);
        engine_render(self->engine, samples, BLOCK_FRAMES);
        fwrite(samples + skipped_frames * CHANNELS, CHANNELS * sizeof(float),
               BLOCK_FRAMES - skipped_frames, self->output);
        if (!is_control_stalled)
            control_process_completions(self->control);
    }
}

static void run_input(const driver *self)
{
    char *line = nullptr;
    size_t capacity = 0;
    for (ssize_t size; (size = getline(&line, &capacity, stdin)) > 0;) {
        if (line[0] == '{')
            protocol_session_receive(self->session, (const uint8_t *)line, (size_t)size);
        else
            mix_blocks(self, strtol(line + strcspn(line, " "), nullptr, 10), line[0] == 's');
        control_finish_loads(self->control);
    }
    free(line);
}

int main(int argc, char **argv)
{
    static const control_device device = {}; // the input calls no device method
    uv_loop_t loop;
    error_info error;
    if (argc != 2 || uv_loop_init(&loop) != 0)
        return EXIT_FAILURE;
    driver self = {.output = fopen(argv[1], "wb")};
    if (!self.output)
        return EXIT_FAILURE;
    self.engine = engine_create(&(engine_config){.rate = RATE,
                                                 .block_frames = BLOCK_FRAMES,
                                                 .speakers = layout_find_by_name("stereo"),
                                                 .simd = kernels_select(nullptr, &error)});
    self.control = control_create(&loop, self.engine, &device);
    peer_credentials *credentials = credentials_get_self();
    self.session = protocol_session_open(
        self.control, credentials, &(transport_callbacks){.user = &self, .on_output = on_output});
    credentials_release(credentials);

    run_input(&self);

    protocol_session_close(self.session);
    control_destroy(self.control);
    engine_destroy(self.engine);
    uv_run(&loop, UV_RUN_DEFAULT);
    uv_loop_close(&loop);
    return fclose(self.output) == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
