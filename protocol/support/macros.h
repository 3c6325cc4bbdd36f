// General-purpose macros. Each may evaluate an argument more than once.
#ifndef VOLTEX_PROTOCOL_SUPPORT_MACROS_H
#define VOLTEX_PROTOCOL_SUPPORT_MACROS_H

#include <stddef.h>

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

// Some system headers define the same macros.
#undef MIN
#undef MAX
#define MIN(a, b) ((a) < (b) ? (a) : (b))
#define MAX(a, b) ((a) > (b) ? (a) : (b))
#define CLAMP(value, low, high) ((value) < (low) ? (low) : MIN(value, high))

#define CONTAINER_OF(pointer, type, member) ((type *)((char *)(pointer) - offsetof(type, member)))

#endif
