// The shared implementations of the generated public functions. Each takes the function's
// descriptor, a struct of its arguments and its options; `args` and `options` may be NULL. Nothing
// is retained after a call. Any thread may call.
#ifndef VOLTEX_API_STUB_H
#define VOLTEX_API_STUB_H

#include "marshal/struct_map.h"

typedef struct stub_descriptor {
    const char *function_name;
    uint16_t opcode;
    const struct_map *args_map, *options_map, *result_map; // each NULL if there is no such struct
} stub_descriptor;

// Each sends the command, and returns the new object's id, or else 0.
uint64_t voltex__stub_send(voltex_client *client, const stub_descriptor *stub, const void *args,
                           const void *options);
uint64_t voltex__stub_upload_file(voltex_client *client, const stub_descriptor *stub,
                                  const void *args, const void *options, const char *path);
uint64_t voltex__stub_upload_memory(voltex_client *client, const stub_descriptor *stub,
                                    const void *args, const void *options, const void *data,
                                    size_t size);

// Returns the id of the handle for `name`, or else 0.
uint64_t voltex__stub_find_name(voltex_client *client, const stub_descriptor *stub,
                                const void *args, const void *options, const char *name);

bool voltex__stub_query(voltex_client *client, const stub_descriptor *stub, const void *args,
                        const void *options, void *result, voltex_error *error);

// Fills `result` from the status cache, or with zeros if object `id` is not cached.
void voltex__stub_read_cache(voltex_client *client, const stub_descriptor *stub, uint64_t id,
                             void *result);

#endif
