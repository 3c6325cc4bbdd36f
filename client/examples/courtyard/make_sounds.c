// Generates the sound files of the game's bank in the working directory.
#include "sounds.h"

#include <math.h>
#include <stdbool.h>
#include <stdio.h>

static void write_little_endian(FILE *file, long value, int byte_count)
{
    for (int byte = 0; byte < byte_count; byte++)
        fputc((int)((unsigned long)value >> 8 * byte & 0xFF), file);
}

// Writes a 16-bit mono WAV file. Returns false on an I/O error.
static bool write_sound(const char *path, sound_generator generator, long frame_count)
{
    FILE *file = fopen(path, "wb");
    if (!file)
        return false;
    fputs("RIFF", file);
    write_little_endian(file, 36 + 2 * frame_count, 4);
    fputs("WAVEfmt ", file);
    const long format[] = {16, 1 | 1 << 16, SOUND_RATE, 2 * SOUND_RATE, 2 | 16 << 16};
    for (size_t field = 0; field < sizeof format / sizeof *format; field++)
        write_little_endian(file, format[field], 4);
    fputs("data", file);
    write_little_endian(file, 2 * frame_count, 4);
    for (long frame = 0; frame < frame_count; frame++)
        write_little_endian(file, lround(32767 * generator((double)frame / SOUND_RATE)), 2);
    bool ok = !ferror(file);
    return fclose(file) == 0 && ok;
}

int main(void)
{
    const long step_frames = SOUND_RATE / 6;
    if (write_sound("step1.wav", sound_generate_step, step_frames) &&
        write_sound("step2.wav", sound_generate_step, step_frames) &&
        write_sound("step3.wav", sound_generate_step, step_frames) &&
        write_sound("engine.wav", sound_generate_engine, SOUND_FRAMES) &&
        write_sound("bell.wav", sound_generate_bell, SOUND_FRAMES) &&
        write_sound("music.wav", sound_generate_music, SOUND_FRAMES))
        return 0;
    perror("cannot write the sound files");
    return 1;
}
