// Operations on UTF-8 file paths. The caller frees the returned strings. Any thread but the mixer
// thread may call.
#ifndef VOLTEX_BASE_PATHS_H
#define VOLTEX_BASE_PATHS_H

#include <stddef.h>

// The platform's native separator.
extern const char path_separator;

// True if watching a directory prevents its ancestors from being renamed.
extern const bool path_watch_locks_ancestors;

// Returns the length of the root, with its final separator, in a path from
// credentials_resolve_path().
size_t path_get_root_length(const char *path);

// Returns a lookup key, which is equal for paths that the platform's case rules treat as equal.
char *path_make_key(const char *path);

bool path_is_absolute(const char *path);

// Resolves a relative `path` against `directory`, which is nullptr for the working directory.
// Returns a copy of an absolute `path`.
char *path_join(const char *directory, const char *path);

// Returns the directory part of `path` with its final separator, or "" if there is none.
char *path_get_directory(const char *path);

// Returns whether `path`, which has forward slashes, is relative and never leaves its base
// directory on any platform.
bool path_is_contained(const char *path);

// Returns whether `path` is outside `directory` once symbolic links are resolved. Blocks.
bool path_resolves_outside(const char *directory, const char *path);

#endif
