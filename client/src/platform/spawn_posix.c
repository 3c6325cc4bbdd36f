#include "platform/spawn_posix.h"

#include <fcntl.h>
#include <unistd.h>

#ifdef __APPLE__

#include <mach-o/dyld.h>

bool voltex__spawn_create_pipe(int ends[2])
{
    return pipe(ends) == 0 && fcntl(ends[0], F_SETFD, FD_CLOEXEC) == 0 &&
           fcntl(ends[1], F_SETFD, FD_CLOEXEC) == 0;
}

int voltex__spawn_close_other_descriptors(posix_spawn_file_actions_t *file_actions)
{
    posix_spawn_file_actions_addinherit_np(file_actions, STDERR_FILENO);
    return POSIX_SPAWN_CLOEXEC_DEFAULT;
}

bool voltex__spawn_get_executable_path(char *path, size_t size)
{
    return _NSGetExecutablePath(path, &(uint32_t){(uint32_t)size}) == 0;
}

#else

bool voltex__spawn_create_pipe(int ends[2])
{
    return pipe2(ends, O_CLOEXEC) == 0;
}

int voltex__spawn_close_other_descriptors(posix_spawn_file_actions_t *file_actions)
{
    posix_spawn_file_actions_addclosefrom_np(file_actions, STDERR_FILENO + 1);
    return 0;
}

bool voltex__spawn_get_executable_path(char *path, size_t size)
{
    return readlink("/proc/self/exe", path, size - 1) > 0;
}

#endif
