// Relays the standard streams to and from a named pipe, so that a test outside Wine can connect to
// the daemon.
#include <stdlib.h>
#include <windows.h>

static BOOL copy_chunk(HANDLE source, HANDLE destination)
{
    char buffer[1 << 16];
    DWORD size;
    return ReadFile(source, buffer, sizeof buffer, &size, nullptr) && size > 0 &&
           WriteFile(destination, buffer, size, &size, nullptr);
}

// This thread polls, because a blocking read would also block writes to the same handle.
static DWORD WINAPI relay_replies(void *pipe)
{
    DWORD available_size;
    while (PeekNamedPipe(pipe, nullptr, 0, nullptr, &available_size, nullptr)) {
        if (available_size)
            copy_chunk(pipe, GetStdHandle(STD_OUTPUT_HANDLE));
        else
            Sleep(5);
    }
    ExitProcess(EXIT_SUCCESS);
}

int main(int argc, char **argv)
{
    HANDLE pipe = CreateFileA(argv[argc - 1], GENERIC_READ | FILE_WRITE_DATA, 0, nullptr,
                              OPEN_EXISTING, 0, nullptr);
    if (pipe == INVALID_HANDLE_VALUE || !CreateThread(nullptr, 0, relay_replies, pipe, 0, nullptr))
        return EXIT_FAILURE;
    while (copy_chunk(GetStdHandle(STD_INPUT_HANDLE), pipe))
        continue;
    return EXIT_SUCCESS;
}
