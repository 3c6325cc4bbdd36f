// Runs the daemon's protocol, control and engine layers without a pipe or a device, for the fuzz
// targets. The harness aborts if an output sample is not finite or exceeds the limiter's ceiling,
// or if a run leaks a resource. Its state is static, and one thread makes every call.
#ifndef VOLTEX_TESTS_FUZZ_HARNESS_H
#define VOLTEX_TESTS_FUZZ_HARNESS_H

#include "ipc/protocol_session.h"

constexpr size_t HARNESS_CLIENT_COUNT = 3;

// libFuzzer's entry point, which each target defines.
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

// Starts a run. `variant_selector` selects the speaker layout, the sample rate, the block size, and
// whether commands are scheduled as for real-time output.
void harness_begin(uint8_t variant_selector);
void harness_end(void);

// Sends bytes from a client, and first connects it if necessary.
void harness_send(size_t client_index, const void *data, size_t size);
void harness_send_text(size_t client_index, const char *text);
void harness_send_hello(size_t client_index);
bool harness_is_connected(size_t client_index);
void harness_disconnect(size_t client_index);

// Executes `command` for a connected client, if it is valid. No codec is involved, so the command
// can exceed the size of a binary frame, as it can in JSON.
void harness_execute(size_t client_index, const msg_command *command);

// Starts a new recording of `scene`, in a real-time variant. Aborts if a recorded line is invalid.
void harness_restart_recording(const char *scene);

void harness_mix(uint32_t block_count);
void harness_finish_loads(void);

// Writes a file in the harness's working directory, which already contains a.wav. Commands cannot
// open files outside that directory.
void harness_write_file(const char *name, const void *data, size_t size);

#endif
