// Drives the loader for the Python tests. Reads one command per line from standard input, and
// replies with a line of integers, or "error" and a message. Samples are written to PATH as planes.
//   load STREAMING MAX_BYTES PATH    replies rate, channels, frames, loop_start, loop_end, format,
//                                    is_streamed and the speakers
//   save PATH                        writes the resident clip, and replies its frame count
//   play START FRAMES LOOPING PATH   the same for the streamed clip, BLOCK_FRAMES at a time
#include "assets/stream.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static constexpr int BLOCK_FRAMES = 4096;
static constexpr int MAX_LINE_BYTES = 4096;

static clip_loader *loader;
static load_job *job;
static pcm_data pcm;
static stream_source *stream;

static void on_loaded(void *, pcm_data *result, const error_info *error)
{
    if (!result) {
        printf("error %s\n", error->message);
        return;
    }
    pcm = *result;
    stream = load_job_take_stream(job);
    printf("%u %u %u %u %u %d %d", pcm.rate, pcm.channels, pcm.frames, pcm.loop_start, pcm.loop_end,
           (int)pcm.format, stream != nullptr);
    for (size_t channel = 0; channel < pcm.channels; channel++)
        printf(" %d", pcm.speakers[channel]);
    printf("\n");
}

static void unload_clip(void)
{
    pcm_release(&pcm);
    stream_source_release(stream);
    stream = nullptr;
}

static uint32_t parse_uint(char **cursor)
{
    uint32_t value = (uint32_t)strtoul(*cursor, cursor, 10);
    ++*cursor;
    return value;
}

static void run_load(char *arguments)
{
    unload_clip();
    load_source source = {.credentials = credentials_get_self()};
    source.streaming = parse_uint(&arguments);
    source.max_bytes = parse_uint(&arguments);
    source.path = arguments;
    job = loader_start(loader, &source, on_loaded, nullptr);
    uv_run(uv_default_loop(), UV_RUN_DEFAULT);
    credentials_release(source.credentials);
}

static FILE *create_file(const char *path)
{
    FILE *file = fopen(path, "wb");
    if (!file)
        abort();
    return file;
}

static void run_save(const char *path)
{
    FILE *file = create_file(path);
    for (size_t channel = 0; channel < pcm.channels; channel++)
        fwrite(pcm.planes[channel], pcm_get_sample_size(pcm.format), pcm.frames, file);
    fclose(file);
    printf("%u\n", pcm.frames);
}

static void run_play(char *arguments)
{
    uint32_t start_frame = parse_uint(&arguments);
    uint32_t frames = parse_uint(&arguments);
    bool is_looping = parse_uint(&arguments);
    FILE *file = create_file(arguments);
    stream_reader *reader = stream_reader_open(stream, start_frame, is_looping, nullptr, nullptr);
    stream_ring *ring = stream_reader_get_ring(reader);
    int64_t position = 0;
    for (; position < frames && position < stream_ring_get_end(ring); position += BLOCK_FRAMES) {
        loader_fill_streams(loader);
        for (uint32_t channel = 0; channel < pcm.channels; channel++) {
            float samples[BLOCK_FRAMES];
            stream_ring_read(ring, channel, position, BLOCK_FRAMES, samples);
            fwrite(samples, pcm_get_sample_size(pcm.format), BLOCK_FRAMES, file);
        }
        stream_ring_consume(ring, position + BLOCK_FRAMES);
    }
    fclose(file);
    printf("%u\n",
           stream_ring_get_end(ring) < frames ? (uint32_t)stream_ring_get_end(ring) : frames);
    stream_reader_close(reader);
}

int main(void)
{
    loader = loader_create(uv_default_loop());
    char line[MAX_LINE_BYTES];
    while (fgets(line, sizeof line, stdin)) {
        line[strcspn(line, "\n")] = '\0';
        char *arguments = line + strlen("load ");
        if (line[0] == 'l')
            run_load(arguments);
        else if (line[0] == 's')
            run_save(arguments);
        else
            run_play(arguments);
        fflush(stdout);
    }
    unload_clip();
    loader_close(loader);
    uv_run(uv_default_loop(), UV_RUN_DEFAULT);
    return uv_loop_close(uv_default_loop()) ? EXIT_FAILURE : EXIT_SUCCESS;
}
