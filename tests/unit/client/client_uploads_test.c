#include "tests/unit/suite.h"

#include "protocol/support/macros.h"
#include "tests/unit/client/mock_daemon.h"

#include <stdio.h>
#include <string.h>
#include <unistd.h>

#define PATH "upload \xC3\xA9\xE9\x9F\xB3.bin"
#ifdef _WIN32
#define open_file(mode) _wfopen(L"upload \xE9\x97F3.bin", L##mode)
#define remove_file() _wremove(L"upload \xE9\x97F3.bin")
#else
#define open_file(mode) fopen(PATH, mode)
#define remove_file() remove(PATH)
#endif

static uint8_t noise[1000003];

static void make_noise(void)
{
    uint64_t seed = 1;
    for (size_t i = 0; i < sizeof noise; i++)
        noise[i] = (uint8_t)random_next(&seed);
}

static void write_file(size_t size)
{
    FILE *file = open_file("wb");
    ck_assert(file && fwrite(noise, 1, size, file) == size);
    fclose(file);
}

// Truncates atomically, so that the uploader thread sees either the old size or the new one.
static void shrink_file(long size)
{
    FILE *file = open_file("r+b");
    ck_assert(file && ftruncate(fileno(file), size) == 0);
    fclose(file);
}

static void assert_uploaded_noise(void)
{
    ck_assert_uint_eq(mock_get_uploaded_bytes().size, sizeof noise);
    ck_assert(memcmp(mock_get_uploaded_bytes().data, noise, sizeof noise) == 0);
}

// Blocks the writer thread with one more batch queued, so that later batches are appended to that.
static void stall_writer(void)
{
    mock_set_stalled(true);
    voltex_voice_pause_all(mock_client);
    voltex_commit(mock_client);
    mock_wait_for_blocked_writer();
    voltex_voice_resume_all(mock_client);
    voltex_commit(mock_client);
}

START_TEST(a_file_is_declared_in_its_batch_and_sent_after_it)
{
    write_file(sizeof noise);
    stall_writer();
    voltex_scene_set_mute(mock_client, false);
    voltex_clip_options options = voltex_clip_options_defaults();
    options.name = "noise";
    voltex_voice_play(mock_client, voltex_clip_load_with(mock_client, PATH, &options), nullptr);
    voltex_commit(mock_client);
    mock_set_stalled(false);
    ck_assert_pstr_eq(strstr(mock_take_transcript(), "[scene.set"),
                      "[scene.set{'mute':false}clip.load{'clip':'noise','size':1000003}"
                      "voice.play{'clip':1,'voice':2}]~");
    assert_uploaded_noise();
    remove_file();
}

START_TEST(memory_is_copied_at_the_call)
{
    voltex_clip_load_memory(mock_client, noise, sizeof noise, nullptr);
    memset(noise, 0, sizeof noise);
    ck_assert_str_eq(mock_take_transcript(), "[clip.load{'clip':1,'size':1000003}]~");
    make_noise();
    assert_uploaded_noise();
}

START_TEST(a_commit_is_sent_before_an_upload_finishes)
{
    mock_set_stalled(true);
    voltex_clip_load_memory(mock_client, noise, sizeof noise, nullptr);
    voltex_commit(mock_client);
    mock_wait_for_blocked_writer();
    voltex_voice_pause_all(mock_client);
    voltex_commit(mock_client);
    mock_set_stalled(false);
    ck_assert_pstr_eq(strstr(mock_take_transcript(), "[voice.pause"), "[voice.pause{'all':true}]~");
    assert_uploaded_noise();
}

START_TEST(the_getter_follows_a_clip_from_load_to_unload)
{
    voltex_clip clip =
        voltex_clip_load_pcm(mock_client, noise, 400, VOLTEX_SAMPLE_FORMAT_S16, 8000, 2, nullptr);
    ck_assert(voltex_clip_get_info(mock_client, clip).state == VOLTEX_CLIP_STATE_LOADING);
    ck_assert_str_eq(mock_take_transcript(),
                     "[clip.load{'clip':1,'size':400,'format':'s16','rate':8000,'channels':2}]~");
    mock_notify(OP_CLIP_LOADED,
                &(msg_clip_loaded){.present = MSG_CLIP_LOADED_ALL_FIELDS,
                                   .clip.id = clip.id,
                                   .state = MSG_CLIP_STATE_LOADED,
                                   .clip_info = {.present = MSG_CLIP_INFO_FRAMES, .frames = 100}});
    ck_assert(mock_expect_notification(VOLTEX_NOTIFICATION_CLIP_LOADED).clip_loaded.frames == 100);
    voltex_clip_info info = voltex_clip_get_info(mock_client, clip);
    ck_assert(info.state == VOLTEX_CLIP_STATE_LOADED && info.frames == 100);
    voltex_clip_unload(mock_client, clip);
    ck_assert(voltex_clip_get_info(mock_client, clip).state == VOLTEX_CLIP_STATE_UNLOADED);
}

static const struct {
    const char *path, *message;
} unreadable[] = {
    {"missing.wav", "voltex_clip_load: cannot read \"missing.wav\": "},
    {".", "voltex_clip_load: cannot read \".\": the path is not a regular file"},
    {PATH, "voltex_clip_load: cannot read \"" PATH "\": the file is empty"},
};

START_TEST(an_unreadable_file_aborts_its_upload)
{
    write_file(0);
    voltex_clip_load(mock_client, unreadable[_i].path);
    ck_assert_str_eq(mock_take_transcript(), "[clip.load{'clip':1,'size':1}]!");
    mock_expect_error(VOLTEX_ERROR_LOAD, unreadable[_i].message);
    remove_file();
}

START_TEST(a_file_that_shrinks_aborts_its_upload)
{
    write_file(sizeof noise);
    mock_set_stalled(true);
    voltex_clip_load(mock_client, PATH);
    voltex_commit(mock_client);
    mock_wait_for_blocked_writer();
    shrink_file(300000);
    mock_set_stalled(false);
    ck_assert_ptr_nonnull(strstr(mock_take_transcript(), "!"));
    mock_expect_error(VOLTEX_ERROR_LOAD, "voltex_clip_load: cannot read \"" PATH "\": the file ");
    remove_file();
}

START_TEST(an_invalid_load_returns_a_null_handle)
{
    ck_assert(!voltex_clip_load(mock_client, nullptr).id);
    ck_assert(!voltex_clip_load_memory(mock_client, noise, 0, nullptr).id);
    ck_assert_str_eq(mock_take_transcript(), "");
    mock_expect_error(VOLTEX_ERROR_PARAMS, "voltex_clip_load: \"path\" is null");
    mock_expect_error(VOLTEX_ERROR_PARAMS, "voltex_clip_load_memory: \"size\" is 0");
}

void test_suite(TCase *tests)
{
    make_noise();
    tcase_add_checked_fixture(tests, mock_set_up, mock_tear_down);
    tcase_add_loop_test(tests, an_unreadable_file_aborts_its_upload, 0, COUNT_OF(unreadable));
    tcase_add_test(tests, a_file_is_declared_in_its_batch_and_sent_after_it);
    tcase_add_test(tests, memory_is_copied_at_the_call);
    tcase_add_test(tests, a_commit_is_sent_before_an_upload_finishes);
    tcase_add_test(tests, the_getter_follows_a_clip_from_load_to_unload);
    tcase_add_test(tests, a_file_that_shrinks_aborts_its_upload);
    tcase_add_test(tests, an_invalid_load_returns_a_null_handle);
}
