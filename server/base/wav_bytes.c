#include "base/wav_bytes.h"

#include "base/speaker.h"

#include <string.h>

typedef struct wav_header {
    char riff[4];
    uint32_t riff_size;
    char wave_fmt[8];
    uint32_t fmt_size;
    uint16_t format_tag, channels;
    uint32_t rate, bytes_per_second;
    uint16_t frame_size, bits_per_sample, extension_size, valid_bits;
    uint32_t speakers;
    uint16_t subformat_tag;
    uint8_t subformat_guid_tail[14];
    char data[4];
    uint32_t data_size;
} wav_header;

bool wav_bytes_write(const pcm_data *pcm, byte_buffer *output)
{
    size_t sample_size = pcm_get_sample_size(pcm->format);
    size_t frame_size = sample_size * pcm->channels;
    wav_header header = {
        .riff = {'R', 'I', 'F', 'F'},
        .riff_size = (uint32_t)(sizeof header - 8 + pcm_get_data_bytes(pcm)),
        .wave_fmt = {'W', 'A', 'V', 'E', 'f', 'm', 't', ' '},
        .fmt_size = 40,
        .format_tag = 0xFFFE,
        .channels = (uint16_t)pcm->channels,
        .rate = pcm->rate,
        .bytes_per_second = (uint32_t)(pcm->rate * frame_size),
        .frame_size = (uint16_t)frame_size,
        .bits_per_sample = (uint16_t)(8 * sample_size),
        .extension_size = 22,
        .valid_bits = (uint16_t)(8 * sample_size),
        .subformat_tag = pcm->format == PCM_S16 ? 1 : 3,
        .subformat_guid_tail = {0, 0, 0, 0, 0x10, 0, 0x80, 0, 0, 0xAA, 0, 0x38, 0x9B, 0x71},
        .data = {'d', 'a', 't', 'a'},
        .data_size = (uint32_t)pcm_get_data_bytes(pcm),
    };
    if (!voltex__buffer_reserve(output, sizeof header + pcm_get_data_bytes(pcm)))
        return false;
    // WAV stores channels in ascending order of speaker position.
    uint8_t *first_sample = output->data + sizeof header;
    for (unsigned position = 0; position < SPEAKER_POSITION_COUNT; position++) {
        for (uint32_t channel = 0; channel < pcm->channels; channel++) {
            if (pcm->speakers[channel] != position)
                continue;
            header.speakers |= SPEAKER_BIT(position);
            for (size_t frame = 0; frame < pcm->frames; frame++)
                memcpy(first_sample + frame * frame_size,
                       (const uint8_t *)pcm->planes[channel] + frame * sample_size, sample_size);
            first_sample += sample_size;
        }
    }
    memcpy(output->data, &header, sizeof header);
    output->size = sizeof header + pcm_get_data_bytes(pcm);
    return true;
}
