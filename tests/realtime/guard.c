// Linked into a copy of the daemon, this file aborts the process if engine_render() allocates,
// frees, locks, waits or does I/O. Its definitions interpose the C library's, also for calls from
// other libraries.
#include "engine/include/engine.h"

#include <dlfcn.h>
#include <pthread.h>
#include <semaphore.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define EXPORTED __attribute__((visibility("default")))

static thread_local bool is_mixing;

static void abort_if_mixing(const char *function_name)
{
    if (!is_mixing)
        return;
    is_mixing = false;
    fprintf(stderr, "the mixer called %s\n", function_name);
    abort();
}

// NOLINTBEGIN: the C library and the linker dictate these names and parameter lists.

// dlsym() itself allocates, so the allocation functions forward to glibc's __libc_* symbols.
#define GUARD_ALLOCATOR(type, name, parameters, arguments)                                         \
    type __libc_##name parameters;                                                                 \
    EXPORTED type name parameters                                                                  \
    {                                                                                              \
        abort_if_mixing(#name);                                                                    \
        return __libc_##name arguments;                                                            \
    }

GUARD_ALLOCATOR(void *, malloc, (size_t size), (size))
GUARD_ALLOCATOR(void *, calloc, (size_t count, size_t size), (count, size))
GUARD_ALLOCATOR(void *, realloc, (void *memory, size_t size), (memory, size))
GUARD_ALLOCATOR(void, free, (void *memory), (memory))

#define GUARD(type, name, parameters, arguments)                                                   \
    EXPORTED type name parameters                                                                  \
    {                                                                                              \
        abort_if_mixing(#name);                                                                    \
        static thread_local typeof(name) *next_definition;                                         \
        if (!next_definition)                                                                      \
            next_definition = (typeof(name) *)dlsym(RTLD_NEXT, #name);                             \
        return next_definition arguments;                                                          \
    }

GUARD(void *, aligned_alloc, (size_t alignment, size_t size), (alignment, size))
GUARD(int, posix_memalign, (void **memory, size_t alignment, size_t size),
      (memory, alignment, size))
GUARD(int, pthread_mutex_lock, (pthread_mutex_t * mutex), (mutex))
GUARD(int, pthread_mutex_trylock, (pthread_mutex_t * mutex), (mutex))
GUARD(int, pthread_rwlock_rdlock, (pthread_rwlock_t * lock), (lock))
GUARD(int, pthread_rwlock_wrlock, (pthread_rwlock_t * lock), (lock))
GUARD(int, sem_wait, (sem_t * semaphore), (semaphore))
GUARD(int, fflush, (FILE * file), (file))
GUARD(ssize_t, write, (int file, const void *data, size_t size), (file, data, size))

bool __real_engine_render(audio_engine *engine, float *interleaved, uint32_t frames);
bool __wrap_engine_render(audio_engine *engine, float *interleaved, uint32_t frames);

// NOLINTEND

// Makes the forbidden call `function_name`, so that a test can verify the guard.
static void inject_fault(const char *function_name)
{
    static pthread_mutex_t mutex = PTHREAD_MUTEX_INITIALIZER;
    static void *volatile allocation;
    if (strcmp(function_name, "malloc") == 0)
        allocation = strdup(function_name);
    if (strcmp(function_name, "pthread_mutex_lock") == 0)
        pthread_mutex_lock(&mutex);
    free(allocation);
}

// NOLINTNEXTLINE: the linker dictates the name.
bool __wrap_engine_render(audio_engine *engine, float *interleaved, uint32_t frames)
{
    const char *fault = getenv("VOLTEX_GUARD_FAULT");
    is_mixing = true;
    if (fault)
        inject_fault(fault);
    bool has_work = __real_engine_render(engine, interleaved, frames);
    is_mixing = false;
    return has_work;
}
