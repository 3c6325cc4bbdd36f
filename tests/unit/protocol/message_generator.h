// Generates any record of the schema from its descriptor, with values from the caller's callbacks.
// The round-trip test and the fuzz targets use it. The caller owns the record and the arena; any
// thread may call.
#ifndef VOLTEX_TESTS_UNIT_PROTOCOL_MESSAGE_GENERATOR_H
#define VOLTEX_TESTS_UNIT_PROTOCOL_MESSAGE_GENERATOR_H

#include "protocol/message.h"

// Each callback receives `user`.
typedef struct message_generator {
    void *user;
    msg_arena *arena; // holds the lists
    uint32_t max_list_length;
    uint32_t (*generate_index)(void *user, uint32_t limit);            // returns less than `limit`
    uint64_t (*generate_field_mask)(void *user, const msg_type *type); // the optional fields to set
    double (*generate_number)(void *user, const msg_field *field);
    const char *(*generate_text)(void *user, const msg_field *field);
    msg_bytes (*generate_bytes)(void *user, const msg_field *field);
    msg_ref (*generate_ref)(void *user, const msg_field *field);
} message_generator;

void message_generator_fill(const message_generator *self, const msg_type *type, void *record);

#endif
