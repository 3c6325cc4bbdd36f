#include "backend/wav_file.h"
#include "base/memory.h"
#include "base/sndfile_speakers.h"
#include "base/speaker.h"

#include <sndfile.h>
#include <stdlib.h>
#include <uv.h>

struct wav_file {
    SNDFILE *sndfile;
    char *path;
};

static bool set_write_error(const char *path, const char *cause, error_info *error)
{
    return set_error(error, ERROR_CODE_SYSTEM, "cannot write \"%s\": %s", path, cause);
}

wav_file *wav_file_create(const char *path, uint32_t rate, uint32_t speakers, error_info *error)
{
    // The format is RF64 because libsndfile's WAV writer adds a PEAK chunk, which contains a
    // timestamp.
    SF_INFO info = {.samplerate = (int)rate, .format = SF_FORMAT_RF64 | SF_FORMAT_FLOAT};
    int positions[SPEAKER_POSITION_COUNT];
    for (speaker position = 0; position < SPEAKER_POSITION_COUNT; position++) {
        if (speakers & SPEAKER_BIT(position))
            positions[info.channels++] = sndfile_speaker_map[position];
    }

    uv_fs_t request;
    int flags = UV_FS_O_WRONLY | UV_FS_O_CREAT | UV_FS_O_TRUNC;
    int descriptor = uv_fs_open(nullptr, &request, path, flags, 0666, nullptr);
    uv_fs_req_cleanup(&request);
    SNDFILE *sndfile = descriptor < 0 ? nullptr : sf_open_fd(descriptor, SFM_WRITE, &info, SF_TRUE);
    if (!sndfile) {
        set_write_error(path, descriptor < 0 ? uv_strerror(descriptor) : sf_strerror(nullptr),
                        error);
        return nullptr;
    }
    sf_command(sndfile, SFC_RF64_AUTO_DOWNGRADE, nullptr, SF_TRUE);
    sf_command(sndfile, SFC_SET_CHANNEL_MAP_INFO, positions, info.channels * (int)sizeof(int));

    wav_file *file = memory_allocate(1, sizeof *file);
    *file = (wav_file){sndfile, memory_copy_string(path)};
    return file;
}

bool wav_file_write(wav_file *file, const float *interleaved, uint32_t frames, error_info *error)
{
    return sf_writef_float(file->sndfile, interleaved, frames) == frames ||
           set_write_error(file->path, sf_strerror(file->sndfile), error);
}

void wav_file_update_header(wav_file *file)
{
    sf_command(file->sndfile, SFC_UPDATE_HEADER_NOW, nullptr, 0);
}

bool wav_file_close(wav_file *file, error_info *error)
{
    // sf_close() also writes the header, but does not report a failure to do so.
    wav_file_update_header(file);
    bool ok =
        !sf_error(file->sndfile) || set_write_error(file->path, sf_strerror(file->sndfile), error);
    if (sf_close(file->sndfile) != 0 && ok)
        ok = set_write_error(file->path, "closing the file failed", error);
    free(file->path);
    free(file);
    return ok;
}
