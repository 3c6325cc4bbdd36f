// Detects changes to a bank's file, its sound files, and the directories and links on their paths.
// Event loop thread only.
#ifndef VOLTEX_CONTROL_BANK_WATCHER_H
#define VOLTEX_CONTROL_BANK_WATCHER_H

#include "control/bank/watch_plan.h"
#include "control/include/control.h"

typedef struct bank_watcher bank_watcher;

// `on_change` is called once the changes have stopped for the debounce time.
bank_watcher *bank_watcher_create(control_context *control, void (*on_change)(void *user),
                                  void *user);

// `self` may be nullptr.
void bank_watcher_destroy(bank_watcher *self);

// Takes ownership of `new_plan`, and watches its directories. `bank_path` is for the log.
void bank_watcher_set_plan(bank_watcher *self, watch_plan *new_plan, const char *bank_path);

// Starts the debounce timer, as a change does.
void bank_watcher_schedule_reload(bank_watcher *self);

#endif
