#include "assets/stream.h"
#include "base/executable.h"
#include "protocol/support/macros.h"
#include "tests/unit/assets/faults.h"
#include "tests/unit/suite.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

static constexpr int CLIP_FRAMES = 300000;
static constexpr int BLOCK_FRAMES = 1000;
static constexpr int LONG_TIMEOUT_MS = 100000;

typedef struct load_result {
    load_job *job;
    bool is_complete;
    pcm_data pcm;
    stream_source *stream;
    error_info error;
} load_result;

static uv_loop_t loop;
static clip_loader *loader;

static void start_loader(uint32_t timeout_ms)
{
    char *program = executable_get_sibling_path(FAULTY_DECODER);
    ck_assert_ptr_nonnull(program);
    uv_loop_init(&loop);
    loader =
        loader_create_with_settings(&loop, &(loader_settings){.program = program,
                                                              .timeout_ms = timeout_ms,
                                                              .idle_timeout_ms = LONG_TIMEOUT_MS});
    free(program);
}

static void close_loader(void)
{
    loader_close(loader);
    uv_run(&loop, UV_RUN_DEFAULT);
    ck_assert_int_eq(uv_loop_close(&loop), 0);
}

static void on_loaded(void *user, pcm_data *pcm, const error_info *error)
{
    load_result *result = user;
    result->is_complete = true;
    result->stream = load_job_take_stream(result->job);
    if (pcm) {
        result->pcm = *pcm;
        ck_assert(load_job_get_progress(result->job) == 1);
    } else {
        result->error = *error;
    }
}

static uint8_t get_sample_byte(int64_t frame)
{
    return (uint8_t)(frame % 251);
}

// Loads an 8-bit WAV file, which cannot bypass the decoder as 16-bit PCM does.
static void start_wav_load(load_result *result, uint32_t rate, load_streaming streaming)
{
    uint32_t header[11] = {0,    36 + CLIP_FRAMES, 0, 0,          16, 0x10001, rate,
                           rate, 0x80001,          0, CLIP_FRAMES};
    memcpy(&header[0], "RIFF", 4);
    memcpy(&header[2], "WAVEfmt ", 8);
    memcpy(&header[9], "data", 4);
    load_source source = {.streaming = streaming};
    voltex__buffer_append(&source.bytes, header, sizeof header);
    for (int64_t frame = 0; frame < CLIP_FRAMES; frame++)
        voltex__buffer_append(&source.bytes, &(uint8_t){get_sample_byte(frame)}, 1);
    *result = (load_result){.job = loader_start(loader, &source, on_loaded, result)};
}

static void wait_for_load(const load_result *result)
{
    while (!result->is_complete)
        uv_run(&loop, UV_RUN_ONCE);
}

static void assert_samples(const int16_t *samples, int64_t first_frame, int64_t frames)
{
    int64_t mismatch_count = 0;
    for (int64_t index = 0; index < frames; index++)
        mismatch_count += samples[index] != (get_sample_byte(first_frame + index) - 128) * 256;
    ck_assert_int_eq(mismatch_count, 0);
}

static void assert_load_succeeds(void)
{
    load_result result;
    start_wav_load(&result, RATE_NO_FAULT, LOAD_STREAM_NO);
    wait_for_load(&result);
    ck_assert_msg(result.pcm.frames == CLIP_FRAMES, "%s", result.error.message);
    assert_samples(result.pcm.planes[0], 0, CLIP_FRAMES);
    pcm_release(&result.pcm);
}

static const struct {
    fault_rate rate;
    uint32_t timeout_ms;
    const char *expected_message;
} faults[] = {
    {RATE_CRASH, LONG_TIMEOUT_MS, "crashed"},
    {RATE_HANG, 4000, "timed out"},
    {RATE_OVERRUN, LONG_TIMEOUT_MS, "invalid reply"},
};

START_TEST(a_decoder_fault_fails_only_one_clip)
{
    start_loader(faults[_i].timeout_ms);
    load_result result;
    start_wav_load(&result, faults[_i].rate, LOAD_STREAM_NO);
    wait_for_load(&result);
    ck_assert_msg(strstr(result.error.message, faults[_i].expected_message), "%s",
                  result.error.message);
    assert_load_succeeds();
    close_loader();
}
END_TEST

START_TEST(a_hung_load_blocks_no_other_and_can_be_cancelled)
{
    start_loader(LONG_TIMEOUT_MS);
    load_result blocked_load;
    start_wav_load(&blocked_load, RATE_HANG, LOAD_STREAM_NO);
    assert_load_succeeds();
    load_job_cancel(blocked_load.job);
    close_loader();
    ck_assert(!blocked_load.is_complete);
}
END_TEST

static stream_reader *open_reader(uint32_t rate)
{
    load_result result;
    start_wav_load(&result, rate, LOAD_STREAM_YES);
    wait_for_load(&result);
    ck_assert_ptr_null(result.pcm.planes[0]);
    stream_reader *reader = stream_reader_open(result.stream, 0, false, nullptr, nullptr);
    stream_source_release(result.stream);
    return reader;
}

START_TEST(a_stream_continues_while_another_crashes_or_hangs)
{
    start_loader(LONG_TIMEOUT_MS);
    stream_reader *intact_reader = open_reader(RATE_NO_FAULT);
    stream_reader *faulty_reader = open_reader(faults[_i].rate);
    stream_ring *ring = stream_reader_get_ring(intact_reader);
    for (int64_t position = 0; position < CLIP_FRAMES; position += BLOCK_FRAMES) {
        while (stream_ring_get_readable_end(ring) < position + BLOCK_FRAMES)
            uv_sleep(1);
        int16_t samples[BLOCK_FRAMES];
        stream_ring_read(ring, 0, position, BLOCK_FRAMES, samples);
        assert_samples(samples, position, BLOCK_FRAMES);
        stream_ring_consume(ring, position + BLOCK_FRAMES);
        stream_ring_consume(stream_reader_get_ring(faulty_reader), position + BLOCK_FRAMES);
    }
    while (faults[_i].rate == RATE_CRASH &&
           stream_ring_get_end(stream_reader_get_ring(faulty_reader)) == CLIP_FRAMES)
        uv_sleep(1);
    ck_assert_int_eq(stream_ring_get_end(ring), CLIP_FRAMES);
    stream_reader_close(intact_reader);
    stream_reader_close(faulty_reader);
    close_loader();
}
END_TEST

START_TEST(raw_samples_are_deinterleaved_and_must_be_complete_frames)
{
    start_loader(LONG_TIMEOUT_MS);
    const float samples[] = {0.5F, NAN, 1e9F, -0.25F};
    load_result results[2] = {0};
    for (size_t missing_bytes = 0; missing_bytes < 2; missing_bytes++) {
        load_source source = {
            .is_raw = true, .raw_format = PCM_F32, .raw_rate = 8000, .raw_channels = 2};
        voltex__buffer_append(&source.bytes, samples, sizeof samples - missing_bytes);
        results[missing_bytes].job =
            loader_start(loader, &source, on_loaded, &results[missing_bytes]);
        wait_for_load(&results[missing_bytes]);
    }
    const float expected[2][2] = {{0.5F, PCM_MAX_LEVEL}, {0, -0.25F}};
    for (size_t channel = 0; channel < 2; channel++)
        for (size_t frame = 0; frame < 2; frame++)
            ck_assert(((float *)results[0].pcm.planes[channel])[frame] == expected[channel][frame]);
    ck_assert(strstr(results[1].error.message, "not a multiple of the frame size"));
    pcm_release(&results[0].pcm);
    close_loader();
}
END_TEST

void test_suite(TCase *tests)
{
    tcase_add_loop_test(tests, a_decoder_fault_fails_only_one_clip, 0, COUNT_OF(faults));
    tcase_add_test(tests, a_hung_load_blocks_no_other_and_can_be_cancelled);
    tcase_add_loop_test(tests, a_stream_continues_while_another_crashes_or_hangs, 0, 2);
    tcase_add_test(tests, raw_samples_are_deinterleaved_and_must_be_complete_frames);
}
