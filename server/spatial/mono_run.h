// Slicing of a mono_run. The function is pure, so any thread may call it.
#ifndef VOLTEX_SPATIAL_MONO_RUN_H
#define VOLTEX_SPATIAL_MONO_RUN_H

#include "dsp/kernels.h"

// Returns `run` without its first `frames` frames.
static inline mono_run mono_run_skip(mono_run run, uint32_t frames)
{
    size_t size = run.is_s16 ? sizeof(int16_t) : sizeof(float);
    run.samples = (const char *)run.samples + frames * size;
    run.gain += run.slope * (float)frames;
    return run;
}

#endif
