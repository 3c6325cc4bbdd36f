#include "backend/wav_file.h"
#include "protocol/support/macros.h"
#include "tests/unit/backend/read_file.h"

static const char path[] = "wav_file_test \xC3\xA9\xE9\x9F\xB3\xF0\x9F\x8E\xAE.wav";

static const struct {
    uint32_t speakers, channels;
} layouts[] = {{0x4, 1}, {0x3, 2}, {0x3F, 6}, {0x60F, 6}, {0x63F, 8}, {0x563F, 10}};

START_TEST(the_file_is_float_wav_with_a_channel_mask_and_no_timestamp)
{
    constexpr int FRAME_COUNT = 100;
    float samples[FRAME_COUNT * 10];
    uint64_t seed = 2;
    for (size_t i = 0; i < COUNT_OF(samples); i++)
        samples[i] = random_between(&seed, -2, 2);
    error_info error;
    wav_file *file = wav_file_create(path, 44100, layouts[_i].speakers, &error);
    ck_assert_msg(file, "%s", error.message);
    ck_assert(wav_file_write(file, samples, FRAME_COUNT / 2, &error));
    wav_file_update_header(file);
    ck_assert(wav_file_write(file, samples + FRAME_COUNT / 2 * layouts[_i].channels,
                             FRAME_COUNT / 2, &error));
    ck_assert(wav_file_close(file, &error));

    static file_bytes bytes;
    read_file(path, &bytes);
    ck_assert_mem_eq(bytes.data, "RIFF", 4);
    ck_assert_uint_eq(read_u32(bytes.data + 4), bytes.size - 8);
    ck_assert_ptr_null(find_chunk(&bytes, "PEAK"));
    const uint8_t *format = find_chunk(&bytes, "fmt ");
    ck_assert_uint_eq(read_u32(format), 0xFFFEU | layouts[_i].channels << 16U);
    ck_assert_uint_eq(read_u32(format + 4), 44100);
    ck_assert_uint_eq(read_u32(format + 20), layouts[_i].speakers);
    ck_assert_uint_eq(read_u32(format + 24), 3); // IEEE float
    const uint8_t *data = find_chunk(&bytes, "data");
    size_t size = FRAME_COUNT * layouts[_i].channels * sizeof(float);
    ck_assert_uint_eq(read_u32(data - 4), size);
    ck_assert_mem_eq(data, samples, size);
}
END_TEST

START_TEST(the_error_names_an_unwritable_path)
{
    error_info error;
    ck_assert_ptr_null(wav_file_create("no such directory/out.wav", 48000, 0x3, &error));
    ck_assert_str_eq(error.message,
                     "cannot write \"no such directory/out.wav\": no such file or directory");
}
END_TEST

void test_suite(TCase *tests)
{
    tcase_add_loop_test(tests, the_file_is_float_wav_with_a_channel_mask_and_no_timestamp, 0,
                        COUNT_OF(layouts));
    tcase_add_test(tests, the_error_names_an_unwritable_path);
}
