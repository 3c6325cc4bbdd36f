// The parts of starting a child that differ between Linux and macOS. Any thread may call.
#ifndef VOLTEX_PLATFORM_SPAWN_POSIX_H
#define VOLTEX_PLATFORM_SPAWN_POSIX_H

#include <spawn.h>
#include <stdbool.h>
#include <stddef.h>

// Creates a pipe whose ends close on exec.
bool voltex__spawn_create_pipe(int ends[2]);

// Keeps the child from inheriting descriptors above standard error. Returns the spawn flags that
// this needs.
int voltex__spawn_close_other_descriptors(posix_spawn_file_actions_t *file_actions);

// Writes the path of the game's executable to `path`, which must be zeroed.
bool voltex__spawn_get_executable_path(char *path, size_t size);

#endif
