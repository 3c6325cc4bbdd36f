// Applies the game's commands to the journal, by the rules in protocol/schema/restore.toml. Only
// the writer thread may call.
#ifndef VOLTEX_RESTORE_JOURNAL_APPLY_H
#define VOLTEX_RESTORE_JOURNAL_APPLY_H

#include "restore/journal.h"

// Applies each command in `data`. Also subtracts `clock_base` from each `at` in place, which
// converts it to the daemon's clock.
void voltex__journal_apply_frames(command_journal *journal, uint8_t *data, size_t size,
                                  double clock_base);

// Applies the scheduled commands that are due.
void voltex__journal_apply_due_commands(command_journal *journal);

#endif
