#include "sounds.h"

#include <math.h>
#include <stddef.h>
#include <stdint.h>

static double compute_sine(double frequency_hz, double seconds)
{
    return sin(TWO_PI * frequency_hz * seconds);
}

static double compute_sawtooth(double frequency_hz, int harmonic_count, double seconds)
{
    double sum = 0;
    for (int harmonic = 1; harmonic <= harmonic_count; harmonic++)
        sum += compute_sine(frequency_hz * harmonic, seconds) / harmonic;
    return sum;
}

// A 3 ms attack, and a cubic decay that reaches 0 at `duration` seconds.
static double compute_envelope(double seconds, double duration)
{
    return fmin(seconds / 0.003, 1) * pow(1 - fmin(seconds / duration, 1), 3);
}

// An arpeggio over a sustained bass.
double sound_generate_music(double seconds)
{
    static const double notes_hz[] = {262, 330, 392, 523, 440, 392, 330, 294};
    const double beat_seconds = 0.25;
    size_t note = (size_t)(seconds / beat_seconds) % (sizeof notes_hz / sizeof *notes_hz);
    return 0.2 * compute_sine(131, seconds) + 0.1 * compute_sine(196, seconds) +
           0.3 * compute_sine(notes_hz[note], seconds) *
               compute_envelope(fmod(seconds, beat_seconds), beat_seconds);
}

double sound_generate_engine(double seconds)
{
    return 0.25 * compute_sawtooth(110, 50, seconds) * (1 + 0.3 * compute_sine(27.5, seconds));
}

double sound_generate_bee(double seconds)
{
    return 0.2 * compute_sawtooth(196, 40, seconds + 0.0002 * compute_sine(6, seconds));
}

// The high partials carry the elevation cues.
double sound_generate_bell(double seconds)
{
    return 0.4 * compute_sine(523.25, seconds) * compute_envelope(seconds, 1.2) +
           0.2 * compute_sine(1046.5, seconds) * compute_envelope(seconds, 0.8) +
           0.1 * compute_sine(2825, seconds) * compute_envelope(seconds, 0.4) +
           0.08 * compute_sine(7050, seconds) * compute_envelope(seconds, 0.2);
}

double sound_generate_step(double seconds)
{
    static double filtered_noise;
    static uint32_t noise_state = 1;
    noise_state = noise_state * 1664525U + 1013904223U;
    filtered_noise += 0.3 * (2.0 * noise_state / UINT32_MAX - 1 - filtered_noise);
    return 0.6 * filtered_noise * compute_envelope(seconds, 0.14) +
           0.3 * compute_sine(85, seconds) * compute_envelope(seconds, 0.08);
}
