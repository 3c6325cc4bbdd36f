// Lists the sound files of a bank without loading it. The call blocks.
#ifndef VOLTEX_CONTROL_INCLUDE_BANK_PATHS_H
#define VOLTEX_CONTROL_INCLUDE_BANK_PATHS_H

// Calls `visit` with the resolved path of each clip. It reads the bank with the daemon's own
// rights, and visits nothing if the bank is unreadable or invalid.
void bank_visit_clip_paths(const char *bank_path, void (*visit)(void *user, const char *path),
                           void *user);

#endif
