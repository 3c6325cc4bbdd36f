// Benchmarks the asset layer on FILE. Times are in milliseconds.
//   bench_load decode FILE     a resident load, and libsndfile alone if it can read the file
//   bench_load many FILE       1,000 concurrent loads, from a cold start
//   bench_load start FILE      a cold stream's time to its first frames, and that of a seek
//   bench_load streams FILE    64 readers in real time, and their underrun count
#include "assets/stream.h"

#include <math.h>
#include <sndfile.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static constexpr int ROUND_COUNT = 7;
static constexpr int CLIP_COUNT = 1000;
static constexpr uint32_t READER_COUNT = 64;
static constexpr double PLAY_MS = 5000;

static clip_loader *loader;
static load_job *job;
static stream_source *stream;
static pcm_data pcm_info;

static double get_time_ms(void)
{
    return (double)uv_hrtime() / 1e6;
}

static void on_ready(void *, const error_info *error)
{
    if (error) {
        fprintf(stderr, "%s\n", error->message);
        exit(EXIT_FAILURE);
    }
}

static void on_loaded(void *user, pcm_data *pcm, const error_info *error)
{
    on_ready(user, error);
    pcm_info = *pcm;
    if (!pcm->planes[0])
        stream = load_job_take_stream(job);
    pcm_release(pcm);
}

static double time_loads(const load_source *source, int count)
{
    double start = get_time_ms();
    for (int index = 0; index < count; index++)
        job = loader_start(loader, source, on_loaded, nullptr);
    uv_run(uv_default_loop(), UV_RUN_DEFAULT);
    return get_time_ms() - start;
}

static double time_libsndfile(const char *path)
{
    double start = get_time_ms();
    SF_INFO info = {0};
    SNDFILE *file = sf_open(path, SFM_READ, &info);
    if (!file)
        return INFINITY;
    void *samples = malloc(pcm_get_data_bytes(&pcm_info));
    sf_count_t count = (sf_count_t)pcm_info.frames * pcm_info.channels;
    if (pcm_info.format == PCM_S16)
        sf_read_short(file, samples, count);
    else
        sf_read_float(file, samples, count);
    sf_close(file);
    free(samples);
    return get_time_ms() - start;
}

static void bench_decode(const load_source *source)
{
    double cold_ms = time_loads(source, 1);
    double load_ms = INFINITY;
    double library_ms = INFINITY;
    for (int round = 0; round < ROUND_COUNT; round++) {
        load_ms = fmin(load_ms, time_loads(source, 1));
        library_ms = fmin(library_ms, time_libsndfile(source->path));
    }
    printf("{\"cold_ms\": %.2f, \"load_ms\": %.2f", cold_ms, load_ms);
    if (isfinite(library_ms))
        printf(", \"library_ms\": %.2f", library_ms);
    printf("}\n");
}

static double time_load_of_bytes(const char *path)
{
    load_source source = {.streaming = LOAD_STREAM_YES};
    FILE *file = fopen(path, "rb");
    if (!file)
        on_ready(nullptr, &(error_info){.message = "cannot open the file"});
    char chunk[BUFSIZ];
    while (!feof(file) && !ferror(file))
        voltex__buffer_append(&source.bytes, chunk, fread(chunk, 1, sizeof chunk, file));
    fclose(file);
    return time_loads(&source, 1);
}

static double time_reader(uint32_t frame)
{
    double start = get_time_ms();
    stream_reader *reader = stream_reader_open(stream, frame, false, on_ready, nullptr);
    uv_run(uv_default_loop(), UV_RUN_DEFAULT);
    stream_reader_close(reader);
    return get_time_ms() - start;
}

static void bench_start(const char *path)
{
    double start_ms = time_load_of_bytes(path);
    start_ms += time_reader(0);
    double seek_ms = time_reader(pcm_info.frames / 10 * 9);
    printf("{\"start_ms\": %.2f, \"seek_ms\": %.2f}\n", start_ms, seek_ms);
}

static void bench_streams(const char *path)
{
    time_load_of_bytes(path);
    stream_reader *readers[READER_COUNT];
    double start = get_time_ms();
    for (uint32_t index = 0; index < READER_COUNT; index++)
        readers[index] = stream_reader_open(stream, pcm_info.frames / READER_COUNT * index, true,
                                            on_ready, nullptr);
    uv_run(uv_default_loop(), UV_RUN_DEFAULT);
    double opened_ms = get_time_ms();
    int underrun_count = 0;
    for (; get_time_ms() < opened_ms + PLAY_MS; uv_sleep(5)) {
        int64_t position = (int64_t)((get_time_ms() - opened_ms) * pcm_info.rate / 1000);
        for (size_t index = 0; index < READER_COUNT; index++) {
            underrun_count +=
                stream_ring_get_readable_end(stream_reader_get_ring(readers[index])) < position;
            stream_ring_consume(stream_reader_get_ring(readers[index]), position);
        }
    }
    for (size_t index = 0; index < READER_COUNT; index++)
        stream_reader_close(readers[index]);
    printf("{\"open_ms\": %.2f, \"underruns\": %d}\n", opened_ms - start, underrun_count);
}

int main(int argc, char **argv)
{
    if (argc != 3) {
        fputs("usage: bench_load decode|many|start|streams FILE\n", stderr);
        return EXIT_FAILURE;
    }
    loader = loader_create(uv_default_loop());
    load_source source = {
        .path = argv[2], .credentials = credentials_get_self(), .streaming = LOAD_STREAM_NO};
    if (strcmp(argv[1], "decode") == 0)
        bench_decode(&source);
    else if (strcmp(argv[1], "many") == 0)
        printf("{\"load_ms\": %.2f}\n", time_loads(&source, CLIP_COUNT));
    else if (strcmp(argv[1], "start") == 0)
        bench_start(source.path);
    else
        bench_streams(source.path);
    stream_source_release(stream);
    credentials_release(source.credentials);
    loader_close(loader);
    return uv_run(uv_default_loop(), UV_RUN_DEFAULT);
}
