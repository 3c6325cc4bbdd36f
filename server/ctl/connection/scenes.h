// Lists and finds the user's scenes in every daemon of a daemon_list. Only the main thread calls,
// and it deletes the lists that are returned.
#ifndef VOLTEX_CTL_CONNECTION_SCENES_H
#define VOLTEX_CTL_CONNECTION_SCENES_H

#include "ctl/connection/daemon_list.h"

// Returns an array of the rows of `scene.list`, each with three more members:
//   "pipe"            its daemon's address
//   "name"            its name in that daemon
//   "qualified_name"  NAME@LABEL, with the daemon's label
// "scene" is the qualified name if the plain one is ambiguous. The unnamed, empty scenes of idle
// clients, such as this tool's own, are left out unless `--scene` value `requested_name`, which may
// be nullptr, selects one. A daemon that does not reply adds no rows, and sets `error`.
[[nodiscard]] cJSON *scenes_list(const daemon_list *daemons, const char *requested_name,
                                 error_info *error);

// Returns whether the value of --scene selects this row.
bool scenes_has_name(const cJSON *scene, const char *name);

// Returns the first row that `name` selects, or the first of all if `name` is nullptr; or nullptr.
const cJSON *scenes_find_first(const cJSON *scenes, const char *name);

// As scenes_find_first(), but it fails if there are several such rows.
[[nodiscard]] bool scenes_find_only(const cJSON *scenes, const char *name, const cJSON **scene,
                                    error_info *error);

// Returns the row that describes the same scene as `scene`, a row of an earlier list; or nullptr.
const cJSON *scenes_find_same(const cJSON *scenes, const cJSON *scene);

// Sets `error` for a `name` that selects no row, and suggests a similar name. Returns false.
bool scenes_set_unknown_error(const cJSON *scenes, const char *name, error_info *error);

[[nodiscard]] bool scenes_join(channel *daemon, const char *name, error_info *error);

// Joins the scene `name` as an observer, which must leave when only observers remain.
[[nodiscard]] bool scenes_observe(channel *daemon, const char *name, error_info *error);

// Returns whether the row `scene` has no clients but observers, and is not persistent.
bool scenes_has_only_observers(const cJSON *scene);

#endif
