#include "base/stream_ring.h"
#include "tests/unit/suite.h"

#include <stdatomic.h>
#include <uv.h>

static constexpr int CAPACITY_FRAMES = 700;
static constexpr int STEP_COUNT = 300;
static constexpr int MAX_STEP_FRAMES = 200;

static atomic_bool is_stopping;

// Each sample is its frame index plus one, so that it differs from silence.
static void run_producer(void *ring)
{
    while (!atomic_load(&is_stopping)) {
        stream_write_region region;
        if (!stream_ring_begin_write(ring, &region)) {
            uv_sleep(0);
            continue;
        }
        for (uint32_t index = 0; index < region.frames; index++)
            ((float *)region.planes[0])[index] = (float)(region.clip_frame + index + 1);
        stream_ring_commit(ring, &region, region.frames);
    }
}

static float wait_for_sample(const stream_ring *ring, int64_t position)
{
    while (stream_ring_get_readable_end(ring) <= position)
        uv_sleep(0);
    float sample;
    stream_ring_read(ring, 0, position, 1, &sample);
    return sample;
}

START_TEST(a_clip_matches_a_reference_loop_while_looping_is_toggled)
{
    uint64_t seed = _i;
    pcm_data clip = {.frames = 6000, .channels = 1, .format = PCM_F32};
    clip.loop_start = random_below(&seed, 2000);
    clip.loop_end = clip.loop_start + 1 + random_below(&seed, _i % 2 ? 4000 : 600);
    uint32_t frame = random_below(&seed, clip.loop_end);
    bool is_looping = true;
    stream_ring *ring = stream_ring_create_for_clip(&clip, CAPACITY_FRAMES, frame, is_looping);
    uv_thread_t producer;
    atomic_store(&is_stopping, false);
    uv_thread_create(&producer, run_producer, ring);

    int64_t mismatch_count = 0;
    for (int64_t history_offset = 1; history_offset <= STREAM_RING_HISTORY_FRAMES; history_offset++)
        mismatch_count += wait_for_sample(ring, -history_offset) !=
                          (history_offset > frame ? 0 : frame + 1 - history_offset);
    int64_t position = 0;
    for (int step = 0; step < STEP_COUNT && position < stream_ring_get_end(ring); step++) {
        if (random_below(&seed, is_looping ? 20 : 2) == 0)
            stream_ring_set_looping(ring, is_looping = !is_looping);
        if (is_looping && frame >= clip.loop_end)
            frame = clip.loop_start + (frame - clip.loop_start) % (clip.loop_end - clip.loop_start);
        bool is_skipped = random_below(&seed, 30) == 0; // as a voice does during an underrun
        uint32_t count = is_skipped ? 3 * CAPACITY_FRAMES : random_below(&seed, MAX_STEP_FRAMES);
        for (; count > 0; count--, position++) {
            if (frame == clip.frames) {
                mismatch_count += stream_ring_get_end(ring) != position;
                break;
            }
            mismatch_count += stream_ring_get_clip_frame(ring, position) != frame;
            mismatch_count += !is_skipped && wait_for_sample(ring, position) != (float)(frame + 1);
            frame = is_looping && frame + 1 == clip.loop_end ? clip.loop_start : frame + 1;
        }
        stream_ring_consume(ring, position);
    }
    atomic_store(&is_stopping, true);
    uv_thread_join(&producer);
    stream_ring_destroy(ring);
    ck_assert_int_eq(mismatch_count, 0);
}
END_TEST

START_TEST(pushed_frames_keep_their_order_under_back_pressure)
{
    stream_ring *ring = stream_ring_create(PCM_S16, 2, 3);
    for (int16_t first_frame = 0; first_frame < 3000; first_frame += 3) {
        const int16_t frames[] = {0, first_frame, 0, first_frame + 1, 0, first_frame + 2, 0, -1};
        ck_assert_uint_eq(stream_ring_push(ring, frames, 4), 3);
        ck_assert_uint_eq(stream_ring_get_writable_frames(ring), 0);
        int16_t right_channel[5];
        stream_ring_read(ring, 1, first_frame - 1, 5, right_channel);
        const int16_t expected[] = {first_frame ? first_frame - 1 : 0, first_frame, first_frame + 1,
                                    first_frame + 2, 0};
        for (size_t index = 0; index < 5; index++)
            ck_assert_int_eq(right_channel[index], expected[index]);
        stream_ring_consume(ring, first_frame + 3);
    }
    ck_assert(stream_ring_get_end(ring) == STREAM_RING_NO_END);
    stream_ring_finish(ring);
    ck_assert_int_eq(stream_ring_get_end(ring), 3000);
    stream_ring_destroy(ring);
}
END_TEST

void test_suite(TCase *tests)
{
    tcase_add_loop_test(tests, a_clip_matches_a_reference_loop_while_looping_is_toggled, 0, 40);
    tcase_add_test(tests, pushed_frames_keep_their_order_under_back_pressure);
}
