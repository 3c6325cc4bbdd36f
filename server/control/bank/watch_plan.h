// Lists the directory entries that decide what a set of paths refers to: every component of every
// path, through symbolic links, up to the first one that is missing. A change to any of them shows
// as an event in one of the plan's directories.
//
// Creating, extending and checking a plan block, so they belong on a worker thread.
#ifndef VOLTEX_CONTROL_BANK_WATCH_PLAN_H
#define VOLTEX_CONTROL_BANK_WATCH_PLAN_H

#include "base/credentials.h"

typedef struct watch_plan watch_plan;

typedef struct watch_directory {
    const char *path;  // absolute, without links; it belongs to the plan
    bool is_recursive; // its watch also covers the directories below it
    bool has_files;    // it holds one of the plan's files, and is not only an ancestor
} watch_directory;

// Plans for the file at `path`, in directories that `credentials` may list.
watch_plan *watch_plan_create(const peer_credentials *credentials, const char *path);
void watch_plan_include_file(watch_plan *plan, const peer_credentials *credentials,
                             const char *path);

// `plan` may be nullptr.
void watch_plan_destroy(watch_plan *plan);

// Whether none of the plan's entries has been created, removed, replaced or written since it was
// added. Another thread may read the plan meanwhile.
bool watch_plan_is_current(const watch_plan *plan);

void watch_plan_visit_directories(const watch_plan *plan,
                                  void (*visit)(void *user, const watch_directory *directory),
                                  void *user);

// Whether an event for `name` in `directory_path` concerns the plan. `is_rename` is true if the
// entry was created, removed or renamed, and false if it was written.
bool watch_plan_is_affected(const watch_plan *plan, const char *directory_path, const char *name,
                            bool is_rename);

#endif
