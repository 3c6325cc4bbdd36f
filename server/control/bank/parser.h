// A parsed bank file, validated as far as is possible without a scene. Each bus, send, effect,
// snapshot and event becomes the command that creates it. The caller owns the result. Event loop
// thread only.
#ifndef VOLTEX_CONTROL_BANK_PARSER_H
#define VOLTEX_CONTROL_BANK_PARSER_H

#include "protocol/message.h"
#include "protocol/support/buffer.h"
#include "protocol/support/error.h"

#include <cjson/cJSON.h>

constexpr int BANK_FORMAT_VERSION = 1;
constexpr size_t BANK_MAX_BYTES = 16 << 20;
constexpr int BANK_MAX_ENTRIES = 65536; // in each section

// The sections, in the order in which they are applied.
typedef enum bank_section {
    BANK_CLIPS,
    BANK_BUSES,
    BANK_SENDS,
    BANK_EFFECTS,
    BANK_SNAPSHOTS,
    BANK_EVENTS,
    BANK_SECTION_COUNT,
} bank_section;

typedef struct bank_entry {
    const char *name; // nullptr for a send
    const cJSON *source;
    msg_command command; // unless the entry is a clip
    msg_bank_clip clip;  // with forward slashes in `path`, and `lazy` resolved
} bank_entry;

typedef struct bank_file {
    char *path;
    byte_buffer text;
    cJSON *root;
    msg_arena arena;
    bank_entry *entries[BANK_SECTION_COUNT];
    size_t counts[BANK_SECTION_COUNT];
} bank_file;

// Takes ownership of `text`. On failure, returns nullptr and an error that gives the path and the
// line.
bank_file *bank_file_parse(const char *path, byte_buffer text, error_info *error);
void bank_file_free(bank_file *self);

// Prefixes the message with the path, the line and the entry's key. The line is that of
// error->field if `entry` has that member. Returns false.
bool bank_file_add_error_context(const bank_file *self, const cJSON *entry, error_info *error);

#endif
