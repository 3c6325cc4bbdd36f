// Synthesised sounds, so that the examples need no files. Each looping sound has a whole number of
// cycles in SOUND_FRAMES, so it loops without a discontinuity. The generators are not thread-safe.
#ifndef VOLTEX_EXAMPLE_SOUNDS_H
#define VOLTEX_EXAMPLE_SOUNDS_H

enum {
    SOUND_RATE = 48000,
    SOUND_FRAMES = 2 * SOUND_RATE
};

#define TWO_PI 6.283185307179586

// Returns the sample at `seconds`. Some generators are stateful, so request samples in order.
typedef double (*sound_generator)(double seconds);

double sound_generate_music(double seconds);
double sound_generate_engine(double seconds);
double sound_generate_bee(double seconds);
double sound_generate_bell(double seconds);
double sound_generate_step(double seconds); // The noise differs in each footstep.

#endif
