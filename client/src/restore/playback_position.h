// Estimates the playback position of each voice in the journal from the daemon's reports and the
// game's commands, so that a restored voice resumes there. Only the writer thread may call.
#ifndef VOLTEX_RESTORE_PLAYBACK_POSITION_H
#define VOLTEX_RESTORE_PLAYBACK_POSITION_H

#include "restore/journal.h"

// Returns NULL unless `voice` is a voice that plays a clip.
msg_voice_settings *voltex__playback_get_settings(const journal_entry *voice);

void voltex__playback_start(const command_journal *journal, journal_entry *voice);

// Applies a stop, pause, resume, seek or push command.
void voltex__playback_apply_command(command_journal *journal, journal_entry *voice, uint16_t opcode,
                                    const union msg_any *params);

// Applies a change of `clip` or `start`, and removes `start` from `change`.
void voltex__playback_apply_change(const command_journal *journal, journal_entry *voice,
                                   msg_voice_set *change);

// Simulates playback while there is no daemon. Advances the cached positions for the getters, and
// finishes the voices that were stopped, have ended or are too short to resume.
void voltex__playback_simulate(command_journal *journal);

// Clears the voice's `needs_resync` once it has started. Returns whether it started so far from its
// estimated position that it needs a seek.
bool voltex__playback_resync(const command_journal *journal, journal_entry *voice);

#endif
