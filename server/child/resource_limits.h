// Resource limits for a decoder process, which parses untrusted files. The process calls these
// functions on its only thread.
#ifndef VOLTEX_CHILD_RESOURCE_LIMITS_H
#define VOLTEX_CHILD_RESOURCE_LIMITS_H

constexpr int CHILD_MAX_MEMORY_BYTES = 1 << 30;

// Call this first in main(). Applies the limits if the daemon started the process. Otherwise prints
// an error and returns false.
[[nodiscard]] bool resource_limits_init(const char *program_name, int argc, char **argv);

// Limits memory, and disables core dumps and crash dialogs.
void resource_limits_apply(void);

// Arms a watchdog while `is_busy`. The daemon kills a decoder that times out, so the watchdog
// matters only if the daemon itself was killed.
void resource_limits_set_busy(bool is_busy);

#endif
