#include "backend/output.h"
#include "backend/timer_driver.h"
#include "base/log.h"
#include "base/speaker.h"
#include "tests/unit/backend/read_file.h"

#define WAIT_UNTIL(condition)                                                                      \
    for (int waited_ms = 0; !(condition); waited_ms++) {                                           \
        ck_assert_msg(waited_ms < 30000, "timed out waiting for: %s", #condition);                 \
        uv_sleep(1);                                                                               \
    }

static atomic_uint frames_rendered;
static atomic_uint stall_ms;
static atomic_uint loss_count;
static atomic_uint open_count;

// Writes each frame's index to the left channel, and its negation to the right.
static void render_frame_indices(void *user, float *interleaved, uint32_t frames)
{
    (void)user;
    unsigned stall = atomic_exchange(&stall_ms, 0);
    if (stall)
        uv_sleep(stall);
    for (uint32_t i = 0; i < frames; i++) {
        interleaved[2 * i] = (float)(frames_rendered + i);
        interleaved[2 * i + 1] = -interleaved[2 * i];
    }
    frames_rendered += frames;
}

static void on_device_changed(void *user, const char *device_name)
{
    (void)user;
    ++*(device_name ? &open_count : &loss_count);
}

static void expect_rendering(void)
{
    unsigned before = frames_rendered;
    WAIT_UNTIL(frames_rendered > before + 1000)
}

static void expect_no_rendering(void)
{
    unsigned before = frames_rendered;
    uv_sleep(30);
    ck_assert_uint_eq(frames_rendered, before);
}

// A fake device that a test can unplug, and plug in again with another rate.
static struct {
    atomic_uint rate; // 0 while unplugged
    atomic_int open_streams;
    atomic_int open_attempts;
    atomic_int poll_count;
    bool may_wait_for_device;
    const char *_Atomic default_name;
    stream_host *_Atomic host;
} fake_device;

static bool fake_list(output_device_visitor visit, void *user, error_info *error)
{
    (void)error;
    visit(user, &(output_device){.id = "device-1", .name = "Speakers"});
    visit(user, &(output_device){.id = "device-2", .name = "Headset"});
    return true;
}

static void *fake_open(stream_host *host, const char *id, error_info *error)
{
    fake_device.open_attempts++;
    output_format native = {fake_device.rate, SPEAKERS_STEREO, 441};
    if (!native.rate) {
        set_error(error, ERROR_CODE_DEVICE, "unplugged");
        return nullptr;
    }
    fake_device.host = host;
    fake_device.open_streams++;
    stream_host_resolve_format(host, native, id ? id : fake_device.default_name);
    return timer_driver_new(host, nullptr, nullptr);
}

static void fake_close(void *stream)
{
    fake_device.open_streams--;
    timer_driver_free(stream);
}

static bool fake_needs_reopen(void *stream)
{
    (void)stream;
    fake_device.poll_count++;
    return false;
}

static output *open_fake_output(const char *device, error_info *error)
{
    static driver fake_driver;
    fake_driver = (driver){.name = "fake",
                           .list = fake_list,
                           .open = fake_open,
                           .start = null_driver.start,
                           .stop = null_driver.stop,
                           .close = fake_close,
                           .needs_reopen = fake_needs_reopen};
    output_request request = {
        .device = device, .render = render_frame_indices, .on_device_changed = on_device_changed};
    return output_open_driver(&fake_driver, &request, fake_device.may_wait_for_device, error);
}

static output *start_fake_output(void)
{
    error_info error;
    output *device_output = open_fake_output(nullptr, &error);
    ck_assert(device_output && output_start(device_output, &error));
    return device_output;
}

static void unplug_fake_device(void)
{
    fake_device.rate = 0;
    stream_host_report_lost(fake_device.host);
    WAIT_UNTIL(loss_count == 1)
}

static void reset_fixture(void)
{
    log_set_level(LOG_LEVEL_ERROR);
    frames_rendered = loss_count = open_count = 0;
    fake_device.rate = 44100;
    fake_device.open_attempts = 0;
    fake_device.may_wait_for_device = false;
    fake_device.default_name = "default";
}

START_TEST(null_uses_the_default_format_and_renders_in_real_time)
{
    error_info error;
    output *device_output =
        output_open(&(output_request){.backend = "null", .render = render_frame_indices}, &error);
    output_format format = output_get_format(device_output);
    ck_assert(format.rate == 48000 && format.speakers == 0x3 && format.block_frames == 256);
    expect_no_rendering();
    uint64_t start_ns = uv_hrtime();
    ck_assert(output_start(device_output, &error));
    WAIT_UNTIL(frames_rendered >= 9600 + 256)
    ck_assert_uint_ge(uv_hrtime() - start_ns, 200000000);
    output_stop(device_output);
    expect_no_rendering();
    output_close(device_output);
}
END_TEST

START_TEST(a_late_block_is_an_underrun)
{
    output *device_output = start_fake_output();
    stall_ms = 100;
    WAIT_UNTIL(output_get_underrun_count(device_output) > 0)
    output_close(device_output);
}
END_TEST

START_TEST(wav_writes_every_frame_across_a_suspension)
{
    error_info error;
    output_request request = {
        .backend = "wav", .path = "output_test.wav", .render = render_frame_indices};
    output *device_output = output_open(&request, &error);
    ck_assert(device_output && output_start(device_output, &error));
    expect_rendering();
    output_suspend(device_output);
    ck_assert(output_start(device_output, &error));
    expect_rendering();
    ck_assert(output_finish(device_output, &error));

    static file_bytes bytes;
    read_file(request.path, &bytes);
    const uint8_t *data = find_chunk(&bytes, "data");
    ck_assert_uint_eq(read_u32(data - 4), frames_rendered * 2 * sizeof(float));
    for (unsigned i = 0; i < frames_rendered; i++) {
        float frame[2];
        memcpy(frame, data + i * sizeof frame, sizeof frame);
        ck_assert(frame[0] == (float)i && frame[1] == -(float)i);
    }
}
END_TEST

START_TEST(an_invalid_request_lists_the_valid_values)
{
    error_info error;
    ck_assert_ptr_null(output_open(&(output_request){.backend = "wave"}, &error));
    ck_assert_ptr_nonnull(strstr(error.message, "wav, null"));
    ck_assert_ptr_null(output_open(&(output_request){.backend = "wav"}, &error));
    ck_assert_ptr_nonnull(strstr(error.message, "--output"));
    ck_assert_ptr_null(open_fake_output("Tuba", &error));
    ck_assert_str_eq(error.message,
                     "there is no device \"Tuba\"; fake has \"Speakers\", \"Headset\"");
}
END_TEST

START_TEST(a_device_is_chosen_by_id_or_name)
{
    error_info error;
    output *device_output = open_fake_output(_i ? "Headset" : "device-2", &error);
    ck_assert_str_eq(output_get_device_name(device_output), "device-2");
    output_close(device_output);
}
END_TEST

START_TEST(suspend_closes_the_device_and_stops_polling)
{
    error_info error;
    output *device_output = start_fake_output();
    output_suspend(device_output);
    ck_assert_int_eq(fake_device.open_streams, 0);
    expect_no_rendering();
    int poll_count = fake_device.poll_count;
    uv_sleep(450);
    ck_assert_int_eq(fake_device.poll_count, poll_count);
    fake_device.rate = 96000;
    ck_assert(output_start(device_output, &error));
    ck_assert_uint_eq(output_get_format(device_output).rate, 44100);
    expect_rendering();
    output_close(device_output);
}
END_TEST

START_TEST(resume_notifies_only_if_the_device_changed_or_was_lost)
{
    error_info error;
    output *device_output = start_fake_output();
    output_suspend(device_output);
    ck_assert(output_start(device_output, &error));
    expect_rendering();

    output_suspend(device_output);
    fake_device.default_name = "another";
    ck_assert(output_start(device_output, &error));
    ck_assert_str_eq(output_get_device_name(device_output), "another");
    WAIT_UNTIL(open_count == 1)

    output_suspend(device_output);
    fake_device.rate = 0;
    ck_assert(output_start(device_output, &error));
    WAIT_UNTIL(loss_count == 1)
    expect_rendering();
    fake_device.rate = 44100;
    WAIT_UNTIL(open_count == 2)
    output_close(device_output);
    ck_assert(open_count == 2 && loss_count == 1);
}
END_TEST

START_TEST(mixing_starts_without_a_device_and_moves_to_the_first_one)
{
    error_info error;
    fake_device.rate = 0;
    ck_assert_ptr_null(open_fake_output(nullptr, &error));
    fake_device.may_wait_for_device = true;
    output *device_output = start_fake_output();
    ck_assert_str_eq(output_get_device_name(device_output), "no device");
    expect_rendering();
    fake_device.rate = 44100;
    WAIT_UNTIL(open_count == 1)
    ck_assert(fake_device.open_streams == 1 && loss_count == 0);
    ck_assert_uint_eq(output_get_format(device_output).rate, 48000);
    output_close(device_output);
}
END_TEST

START_TEST(mixing_continues_after_a_device_loss_and_the_device_is_reopened)
{
    output *device_output = start_fake_output();
    unplug_fake_device();
    ck_assert_int_eq(fake_device.open_streams, 0);
    ck_assert_str_eq(output_get_device_name(device_output), "no device");
    expect_rendering();
    fake_device.rate = 96000;
    WAIT_UNTIL(open_count == 1)
    ck_assert_int_eq(fake_device.open_streams, 1);
    ck_assert_uint_eq(output_get_format(device_output).rate, 44100);
    expect_rendering();
    output_close(device_output);
}
END_TEST

START_TEST(reopening_a_lost_device_is_rate_limited_and_can_be_stopped)
{
    uint64_t start_ns = uv_hrtime();
    output *device_output = start_fake_output();
    unplug_fake_device();
    WAIT_UNTIL(fake_device.open_attempts >= 4)
    ck_assert_uint_ge(uv_hrtime() - start_ns, 300000000);
    output_stop(device_output);
    expect_no_rendering();
    output_close(device_output);
}
END_TEST

START_TEST(a_new_default_device_is_opened_without_a_loss_notification)
{
    output *device_output = start_fake_output();
    stream_host_report_lost(fake_device.host);
    WAIT_UNTIL(open_count == 1)
    ck_assert_uint_eq(loss_count, 0);
    output_close(device_output);
    ck_assert_int_eq(fake_device.open_streams, 0);
}
END_TEST

void test_suite(TCase *tests)
{
    tcase_add_checked_fixture(tests, reset_fixture, nullptr);
    tcase_add_test(tests, null_uses_the_default_format_and_renders_in_real_time);
    tcase_add_test(tests, a_late_block_is_an_underrun);
    tcase_add_test(tests, wav_writes_every_frame_across_a_suspension);
    tcase_add_test(tests, an_invalid_request_lists_the_valid_values);
    tcase_add_loop_test(tests, a_device_is_chosen_by_id_or_name, 0, 2);
    tcase_add_test(tests, suspend_closes_the_device_and_stops_polling);
    tcase_add_test(tests, resume_notifies_only_if_the_device_changed_or_was_lost);
    tcase_add_test(tests, mixing_starts_without_a_device_and_moves_to_the_first_one);
    tcase_add_test(tests, mixing_continues_after_a_device_loss_and_the_device_is_reopened);
    tcase_add_test(tests, reopening_a_lost_device_is_rate_limited_and_can_be_stopped);
    tcase_add_test(tests, a_new_default_device_is_opened_without_a_loss_notification);
}
