#include "platform/process.h"

#include "platform/file.h"
#include "platform/os.h"
#include "platform/spawn_posix.h"

#include <dlfcn.h>
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

extern char **environ; // NOLINT(readability-redundant-declaration): only glibc declares it.

struct child_process {
    pid_t pid; // 0 once the child has been reaped
    int keepalive_pipe;
    int output_pipe; // the read end of the child's standard output
    char program[PATH_MAX];
    char *arguments[]; // followed by the strings
};

void voltex__process_make_pipe_address(char address[ADDRESS_SIZE], uint32_t nonce)
{
    voltex__address_get_private_directory(address);
    size_t length = strlen(address);
    snprintf(address + length, ADDRESS_SIZE - length, "/" ADDRESS_PRIVATE_PREFIX "%ld-%x.sock",
             (long)getpid(), nonce);
}

// A relative `directory` is rejected: the working directory may contain an untrusted program.
static bool find_in_directory(child_process *process, const char *directory, size_t length)
{
    struct stat status;
    snprintf(process->program, PATH_MAX, "%.*s/voltexaudiod", (int)length, directory);
    if (directory[0] == '/' && stat(process->program, &status) == 0 && S_ISREG(status.st_mode) &&
        access(process->program, X_OK) == 0)
        return true;
    process->program[0] = '\0';
    return false;
}

static bool find_beside_file(child_process *process, const char *path)
{
    const char *slash = path ? strrchr(path, '/') : NULL;
    return slash && find_in_directory(process, path, (size_t)(slash - path));
}

static void locate_program(child_process *process)
{
    static const char anchor = 0;
    Dl_info library;
    char game_path[PATH_MAX] = "";
    if ((dladdr(&anchor, &library) && find_beside_file(process, library.dli_fname)) ||
        (voltex__spawn_get_executable_path(game_path, sizeof game_path) &&
         find_beside_file(process, game_path)))
        return;
    for (const char *directories = getenv("PATH"); directories && *directories;) {
        size_t length = strcspn(directories, ":");
        if (find_in_directory(process, directories, length))
            return;
        directories += length + (directories[length] != '\0');
    }
}

child_process *voltex__process_create(const char *program, const byte_buffer *arguments)
{
    size_t max_argument_count = arguments->size + 2;
    child_process *process =
        calloc(1, sizeof *process + max_argument_count * sizeof(char *) + arguments->size);
    if (!process)
        return NULL;
    char *text =
        memcpy((void *)(process->arguments + max_argument_count), arguments->data, arguments->size);
    char **next_argument = process->arguments;
    *next_argument++ = process->program;
    for (char *argument = text; argument < text + arguments->size; argument += strlen(argument) + 1)
        *next_argument++ = argument;

    const char *requested_program = program && *program ? program : getenv("VOLTEX_DAEMON");
    char *absolute_path = requested_program && *requested_program
                              ? voltex__file_get_absolute_path(requested_program)
                              : NULL;
    if (absolute_path)
        snprintf(process->program, PATH_MAX, "%s", absolute_path);
    else
        locate_program(process);
    free(absolute_path);
    return process;
}

void voltex__process_free(child_process *process)
{
    free(process);
}

// The child gets its own process group, so that only the game receives the terminal's Ctrl+C.
static int spawn_process(child_process *process, int input, int output)
{
    posix_spawn_file_actions_t file_actions;
    posix_spawnattr_t attributes;
    sigset_t signals;
    posix_spawn_file_actions_init(&file_actions);
    posix_spawnattr_init(&attributes);
    sigemptyset(&signals);
    posix_spawnattr_setsigmask(&attributes, &signals);
    sigfillset(&signals);
    posix_spawnattr_setsigdefault(&attributes, &signals);
    posix_spawn_file_actions_adddup2(&file_actions, input, STDIN_FILENO);
    posix_spawn_file_actions_adddup2(&file_actions, output, STDOUT_FILENO);
    posix_spawnattr_setflags(&attributes,
                             (short)(POSIX_SPAWN_SETSIGMASK | POSIX_SPAWN_SETSIGDEF |
                                     POSIX_SPAWN_SETPGROUP |
                                     voltex__spawn_close_other_descriptors(&file_actions)));
    int error = posix_spawn(&process->pid, process->program, &file_actions, &attributes,
                            process->arguments, environ);
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&file_actions);
    return error;
}

// Returns 0, or a value of errno.
static int spawn_with_output(child_process *process, int input)
{
    int ends[2];
    if (!voltex__spawn_create_pipe(ends))
        return errno;
    int error = spawn_process(process, input, ends[1]);
    close(ends[1]);
    process->output_pipe = ends[0];
    if (error)
        close(ends[0]);
    return error;
}

bool voltex__process_start(child_process *process, error_info *error)
{
    if (!process->program[0])
        return set_error(error, ERROR_CODE_SYSTEM, PROCESS_NOT_FOUND_MESSAGE);
    int ends[2];
    if (voltex__spawn_create_pipe(ends)) {
        int result_code = spawn_with_output(process, ends[0]);
        close(ends[0]);
        process->keepalive_pipe = ends[1];
        if (!result_code)
            return true;
        close(ends[1]);
        errno = result_code;
    }
    os_error_text cause = voltex__os_get_last_error();
    return set_error(error, ERROR_CODE_SYSTEM, "cannot start %s: %s", process->program, cause.text);
}

// waitpid() fails if the game has reaped the child, which also counts as an exit.
bool voltex__process_has_exited(child_process *process, int *status)
{
    int wait_status = 0;
    if (process->pid && waitpid(process->pid, &wait_status, WNOHANG) != 0)
        process->pid = 0;
    *status = WIFSIGNALED(wait_status) ? 128 + WTERMSIG(wait_status) : WEXITSTATUS(wait_status);
    return process->pid == 0;
}

void voltex__process_stop(child_process *process, const char *address,
                          char output[ERROR_MESSAGE_SIZE])
{
    close(process->keepalive_pipe);
    int status = 0;
    for (int waited_ms = 0; !voltex__process_has_exited(process, &status); waited_ms++) {
        if (waited_ms == PROCESS_EXIT_TIMEOUT_MS)
            kill(process->pid, SIGKILL);
        poll(NULL, 0, 1);
    }
    fcntl(process->output_pipe, F_SETFL, O_NONBLOCK);
    ssize_t size = read(process->output_pipe, output, ERROR_MESSAGE_SIZE - 1);
    output[size > 0 ? size : 0] = '\0';
    close(process->output_pipe);
    // A killed daemon leaves its socket and its lock file behind.
    char lock_path[ADDRESS_SIZE + sizeof ".lock"];
    snprintf(lock_path, sizeof lock_path, "%s.lock", address);
    unlink(address);
    unlink(lock_path);
}
