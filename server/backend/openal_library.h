// The OpenAL functions and constants that the driver uses. OpenAL is loaded on first use, so it is
// neither a build nor a run-time dependency. The function table is static, and any thread may call.
#ifndef VOLTEX_BACKEND_OPENAL_LIBRARY_H
#define VOLTEX_BACKEND_OPENAL_LIBRARY_H

#include "backend/dynamic_library.h"

enum {
    AL_PLAYING = 0x1012,
    AL_SOURCE_STATE = 0x1010,
    AL_BUFFERS_PROCESSED = 0x1016,
    AL_DIRECT_CHANNELS_SOFT = 0x1033,
    AL_FORMAT_STEREO_FLOAT32 = 0x10011,
    AL_FORMAT_QUAD32 = 0x1206,
    AL_FORMAT_51CHN32 = 0x120C,
    AL_FORMAT_61CHN32 = 0x120F,
    AL_FORMAT_71CHN32 = 0x1212,
    ALC_CONNECTED = 0x313,
    ALC_FREQUENCY = 0x1007,
    ALC_REFRESH = 0x1008,
    ALC_DEFAULT_ALL_DEVICES_SPECIFIER = 0x1012,
    ALC_ALL_DEVICES_SPECIFIER = 0x1013,
    ALC_HRTF_SOFT = 0x1992,
    ALC_OUTPUT_LIMITER_SOFT = 0x199A,
};

typedef struct ALCdevice ALCdevice;
typedef struct ALCcontext ALCcontext;

#define OPENAL_FUNCTIONS(EACH)                                                                     \
    EACH(ALCdevice *, alcOpenDevice, (const char *name))                                           \
    EACH(char, alcCloseDevice, (ALCdevice * device))                                               \
    EACH(ALCcontext *, alcCreateContext, (ALCdevice * device, const int *attributes))              \
    EACH(void, alcDestroyContext, (ALCcontext * context))                                          \
    EACH(char, alcMakeContextCurrent, (ALCcontext * context))                                      \
    EACH(const char *, alcGetString, (ALCdevice * device, int name))                               \
    EACH(void, alcGetIntegerv, (ALCdevice * device, int name, int count, int *values))             \
    EACH(int, alGetError, (void))                                                                  \
    EACH(void, alGenSources, (int count, unsigned *sources))                                       \
    EACH(void, alDeleteSources, (int count, const unsigned *sources))                              \
    EACH(void, alGenBuffers, (int count, unsigned *buffers))                                       \
    EACH(void, alDeleteBuffers, (int count, const unsigned *buffers))                              \
    EACH(void, alBufferData, (unsigned buffer, int format, const void *data, int size, int rate))  \
    EACH(void, alSourcei, (unsigned source, int name, int value))                                  \
    EACH(void, alGetSourcei, (unsigned source, int name, int *value))                              \
    EACH(void, alSourcePlay, (unsigned source))                                                    \
    EACH(void, alSourceQueueBuffers, (unsigned source, int count, const unsigned *buffers))        \
    EACH(void, alSourceUnqueueBuffers, (unsigned source, int count, unsigned *buffers))

typedef struct openal_library {
    OPENAL_FUNCTIONS(DYNAMIC_FUNCTION_MEMBER)
} openal_library;

// Loads the library if necessary. Returns nullptr on failure.
const openal_library *openal_library_get(error_info *error);

#endif
