// Decodes WAV, AIFF, AU and uncompressed CAF through libsndfile.
#include "assets/decoder/codecs/codecs.h"
#include "assets/decoder/codecs/data_size_repair.h"
#include "assets/decoder/parsers/ambisonic_markers.h"
#include "assets/decoder/parsers/chunks.h"
#include "base/memory.h"
#include "base/sndfile_speakers.h"
#include "protocol/support/macros.h"

#include <sndfile.h>
#include <stdio.h>
#include <stdlib.h>

static constexpr int BLOCK_SAMPLES = 8192;

typedef struct sndfile_state {
    input source;
    byte_patch patch;
    SNDFILE *file;
    size_t channels;
    pcm_format format;
    void *samples;
    int64_t position;
} sndfile_state;

static sf_count_t on_length(void *user)
{
    return ((sndfile_state *)user)->source.size;
}

static sf_count_t on_seek(sf_count_t offset, int whence, void *user)
{
    return input_seek(&((sndfile_state *)user)->source, offset, whence);
}

static sf_count_t on_tell(void *user)
{
    return ((sndfile_state *)user)->source.position;
}

static sf_count_t on_read(void *output, sf_count_t size, void *user)
{
    sndfile_state *self = user;
    int64_t offset = self->source.position;
    size_t bytes_read = input_read(&self->source, output, (size_t)size);
    byte_patch_apply(&self->patch, offset, output, bytes_read);
    return (sf_count_t)bytes_read;
}

static pcm_format choose_pcm_format(int encoding)
{
    static const int s16_encodings[] = {SF_FORMAT_PCM_S8,   SF_FORMAT_PCM_U8, SF_FORMAT_PCM_16,
                                        SF_FORMAT_ULAW,     SF_FORMAT_ALAW,   SF_FORMAT_IMA_ADPCM,
                                        SF_FORMAT_MS_ADPCM, SF_FORMAT_GSM610};
    for (size_t index = 0; index < COUNT_OF(s16_encodings); index++)
        if (encoding == s16_encodings[index])
            return PCM_S16;
    return PCM_F32;
}

static uint8_t find_speaker_position(int channel_map_value)
{
    uint8_t position = 0;
    while (position < SPEAKER_POSITION_COUNT && sndfile_speaker_map[position] != channel_map_value)
        position++;
    return position;
}

static void read_speakers(const sndfile_state *self, wire_info *info)
{
    // libsndfile reads past the end of its map if an AIFF file has its layout before its format.
    const input *source = &self->source;
    if (input_has_string(source, 0, "FORM") &&
        chunks_find(source, "CHAN") < chunks_find(source, "COMM"))
        return;
    int map[PCM_MAX_CHANNELS];
    if (self->channels > 1 && self->channels <= PCM_MAX_CHANNELS &&
        sf_command(self->file, SFC_GET_CHANNEL_MAP_INFO, map, (int)(self->channels * sizeof *map)))
        for (size_t channel = 0; channel < self->channels; channel++)
            info->speakers[channel] = find_speaker_position(map[channel]);
}

// Ignores the loop mode, because editors write nonstandard values. Loops are mandatory in AIFF, so
// editors write a loop of one frame to mean no loop.
static void read_loop_points(const sndfile_state *self, wire_info *info)
{
    uint64_t placeholder_frames = input_has_string(&self->source, 0, "FORM") ? 1 : 0;
    SF_INSTRUMENT instrument = {0};
    if (sf_command(self->file, SFC_GET_INSTRUMENT, &instrument, sizeof instrument) &&
        instrument.loop_count > 0 &&
        instrument.loops[0].end > instrument.loops[0].start + placeholder_frames) {
        info->loop_start = instrument.loops[0].start;
        info->loop_end = instrument.loops[0].end;
    }
}

static void find_raw_samples(sndfile_state *self, int encoding, wire_info *info)
{
    if ((encoding != SF_FORMAT_PCM_16 && encoding != SF_FORMAT_FLOAT) ||
        sf_command(self->file, SFC_RAW_DATA_NEEDS_ENDSWAP, nullptr, 0) ||
        sf_seek(self->file, 0, SEEK_SET) != 0 || self->source.position > self->source.size)
        return;
    uint64_t available_frames = (uint64_t)(self->source.size - self->source.position) /
                                (self->channels * pcm_get_sample_size(self->format));
    info->frames = MIN(info->frames, available_frames);
    info->raw_offset = (uint64_t)(self->source.origin + self->source.position);
}

static bool open_sndfile(void *state, input source, bool, wire_info *info, error_info *error)
{
    static SF_VIRTUAL_IO callbacks = {on_length, on_seek, on_read, nullptr, on_tell};
    sndfile_state *self = state;
    self->source = source;
    self->patch = data_size_repair_make_patch(&source);
    SF_INFO header = {0};
    self->file = sf_open_virtual(&callbacks, SFM_READ, &header, self);
    if (!self->file)
        return set_error(error, ERROR_CODE_LOAD, "the header is damaged or unsupported (%s)",
                         sf_strerror(nullptr));
    int encoding = header.format & SF_FORMAT_SUBMASK;
    self->channels = info->channels = (uint32_t)header.channels;
    self->format = info->format = choose_pcm_format(encoding);
    info->rate = (uint32_t)header.samplerate;
    info->frames = (uint64_t)header.frames;
    read_speakers(self, info);
    if (sf_command(self->file, SFC_WAVEX_GET_AMBISONIC, nullptr, 0) == SF_AMBISONIC_B_FORMAT)
        info->ambisonic_format = AMBISONIC_FUMA;
    else if (self->channels > 2)
        info->ambisonic_format = ambisonic_markers_find(&source);
    read_loop_points(self, info);
    find_raw_samples(self, encoding, info);
    return true;
}

static bool decode_next_block(void *state, sample_block *block, error_info *error)
{
    sndfile_state *self = state;
    if (!self->samples)
        self->samples = memory_allocate(BLOCK_SAMPLES, sizeof(float));
    sf_count_t requested_frames = (sf_count_t)(BLOCK_SAMPLES / self->channels);
    bool is_s16 = self->format == PCM_S16;
    sf_count_t frames = is_s16 ? sf_readf_short(self->file, self->samples, requested_frames)
                               : sf_readf_float(self->file, self->samples, requested_frames);
    if (frames <= 0 && sf_error(self->file))
        return codec_set_corrupt_error(error, "sample", sf_strerror(self->file));
    sample_block_set_interleaved(block, self->samples, is_s16 ? SAMPLE_INT16 : SAMPLE_FLOAT,
                                 self->channels, (size_t)frames);
    block->start = self->position;
    self->position += frames;
    return true;
}

static bool seek_to_frame(void *state, int64_t frame, error_info *error)
{
    sndfile_state *self = state;
    self->position = frame;
    if (sf_seek(self->file, frame, SEEK_SET) < 0)
        return set_error(error, ERROR_CODE_LOAD,
                         "the encoding does not support seeking; load the file without streaming");
    return true;
}

static void close_sndfile(void *state)
{
    sndfile_state *self = state;
    if (self->file)
        sf_close(self->file);
    free(self->samples);
}

const codec codec_sndfile = {
    .state_size = sizeof(sndfile_state),
    .open = open_sndfile,
    .decode = decode_next_block,
    .seek = seek_to_frame,
    .close = close_sndfile,
};
