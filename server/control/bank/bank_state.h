// The state of a bank: a file of clips, events and mixer settings that loads, reloads and unloads
// as a unit. The scene owns it. Event loop thread only.
#ifndef VOLTEX_CONTROL_BANK_BANK_STATE_H
#define VOLTEX_CONTROL_BANK_BANK_STATE_H

#include "base/files.h"
#include "control/bank/parser.h"
#include "control/bank/watcher.h"
#include "control/core/object.h"
#include "control/core/types.h"

typedef struct bank_load bank_load;

typedef struct bank_clip {
    char *path;
    file_signature signature;
    clip_state *clip;
} bank_clip;

typedef struct bank_version {
    bank_file *file;  // nullptr if no version is loaded
    bank_clip *clips; // one for each clip entry of `file`
} bank_version;

struct bank_state {
    object_header header;
    scene_state *scene;
    char *path;
    bank_version current;
    bank_load *load;
    bool needs_reload;    // a file changed during the running load
    uint64_t script_line; // of the bank.load command, for error messages

    // The bank creates its objects with ordinary commands in this session.
    session_state *internal_session;
    bool is_applying;
    error_info first_error; // while `is_applying`
    bank_watcher *watcher;
    bank_state *prev;
    bank_state *next;
};

#endif
