#include "control/bank/watch_plan.h"

#include "base/files.h"
#include "base/memory.h"
#include "base/paths.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <uthash.h>
#include <uv.h>

static constexpr int MAX_LINKS = 40; // in one path, as Linux allows

typedef struct watch_entry {
    UT_hash_handle hh;
    char *key;
    char *path;
    struct watch_entry *parent; // nullptr for a root
    char *link_target;          // nullptr unless it is a symbolic link or a junction
    file_signature signature;
    bool is_directory;
    bool is_listable;
    bool is_covered; // by the recursive watch of an ancestor
    bool is_recursive;
    bool has_files;
} watch_entry;

struct watch_plan {
    watch_entry *entries;
    // If watches lock their ancestors: the directory of the first file. One recursive watch covers
    // everything below it, so that it and its subdirectories can still be renamed.
    watch_entry *recursive_root;
};

// Does not follow a link. Returns the file type, or 0 if `path` is missing.
static uint64_t read_signature(const char *path, file_signature *signature)
{
    uv_fs_t request;
    uint64_t type = 0;
    *signature = (file_signature){};
    if (uv_fs_lstat(nullptr, &request, path, nullptr) == 0) {
        type = request.statbuf.st_mode & S_IFMT;
        // A directory's times and size change with every unrelated file in it.
        *signature = type == S_IFDIR ? (file_signature){.inode = request.statbuf.st_ino}
                                     : file_make_signature(&request.statbuf);
    }
    uv_fs_req_cleanup(&request);
    return type;
}

static char *read_link(const char *path)
{
    uv_fs_t request;
    bool ok = uv_fs_readlink(nullptr, &request, path, nullptr) == 0;
    char *target = ok ? memory_copy_string(request.ptr) : nullptr;
    uv_fs_req_cleanup(&request);
    return target;
}

// Joins with the native separator. `directory_path` may be empty.
static char *join_path(const char *directory_path, const char *name, size_t name_length)
{
    size_t length = strlen(directory_path);
    char *path = memory_allocate(length + name_length + 2, 1);
    memcpy(path, directory_path, length + 1);
    if (length && path[length - 1] != path_separator)
        path[length++] = path_separator;
    memcpy(path + length, name, name_length);
    return path;
}

static watch_entry *find_entry(const watch_plan *plan, const char *path)
{
    char *key = path_make_key(path);
    watch_entry *entry = nullptr;
    HASH_FIND_STR(plan->entries, key, entry);
    free(key);
    return entry;
}

static watch_entry *find_or_add_entry(watch_plan *plan, const peer_credentials *credentials,
                                      watch_entry *parent, const char *name, size_t name_length)
{
    char *path = join_path(parent ? parent->path : "", name, name_length);
    watch_entry *entry = find_entry(plan, path);
    if (entry) {
        free(path);
        return entry;
    }
    entry = memory_allocate(1, sizeof *entry);
    *entry = (watch_entry){.key = path_make_key(path), .path = path, .parent = parent};
    HASH_ADD_KEYPTR(hh, plan->entries, entry->key, strlen(entry->key), entry);
    uint64_t type = read_signature(path, &entry->signature);
    entry->link_target = type == S_IFLNK ? read_link(path) : nullptr;
    entry->is_directory = type == S_IFDIR;
    entry->is_listable = entry->is_directory && credentials_may_read_path(credentials, path);
    if (parent && entry->is_directory && (parent == plan->recursive_root || parent->is_covered)) {
        entry->is_covered = true;
        plan->recursive_root->is_recursive = true;
    }
    return entry;
}

// Adds the components of an absolute path, up to the first that is not a directory. Returns that
// entry, and sets `rest` to the remainder of `path`.
static watch_entry *add_components(watch_plan *plan, const peer_credentials *credentials,
                                   const char *path, const char **rest)
{
    const char separators[] = {path_separator, '\0'};
    size_t length = path_get_root_length(path);
    watch_entry *entry = find_or_add_entry(plan, credentials, nullptr, path, length);
    for (;;) {
        path += length + strspn(path + length, separators);
        length = strcspn(path, separators);
        if (length == 0 || !entry->is_directory)
            break;
        if (length == 2 && strncmp(path, "..", length) == 0)
            entry = entry->parent ? entry->parent : entry;
        else if (length > 1 || path[0] != '.')
            entry = find_or_add_entry(plan, credentials, entry, path, length);
    }
    *rest = path;
    return entry;
}

// Returns the entry at which the path ends after following links, or nullptr.
static watch_entry *add_path(watch_plan *plan, const peer_credentials *credentials,
                             const char *path)
{
    char *absolute = credentials_resolve_path(credentials, path);
    for (int link_count = 0; absolute && link_count <= MAX_LINKS; link_count++) {
        const char *rest = nullptr;
        watch_entry *entry = add_components(plan, credentials, absolute, &rest);
        if (!entry->link_target || !entry->parent) {
            free(absolute);
            return entry;
        }
        char *target = path_join(entry->parent->path, entry->link_target);
        char *continued = path_join(target, rest);
        free(absolute);
        absolute = credentials_resolve_path(credentials, continued);
        free(continued);
        free(target);
    }
    free(absolute);
    return nullptr;
}

void watch_plan_include_file(watch_plan *plan, const peer_credentials *credentials,
                             const char *path)
{
    const watch_entry *entry = add_path(plan, credentials, path);
    if (entry && entry->parent)
        entry->parent->has_files = true;
}

watch_plan *watch_plan_create(const peer_credentials *credentials, const char *path)
{
    watch_plan *plan = memory_allocate(1, sizeof *plan);
    if (path_watch_locks_ancestors) {
        char *directory_path = path_get_directory(path);
        watch_entry *entry = add_path(plan, credentials, *directory_path ? directory_path : ".");
        plan->recursive_root = entry && entry->is_listable ? entry : nullptr;
        free(directory_path);
    }
    watch_plan_include_file(plan, credentials, path);
    return plan;
}

void watch_plan_destroy(watch_plan *plan)
{
    if (!plan)
        return;
    watch_entry *entry = plan->entries;
    HASH_CLEAR(hh, plan->entries);
    for (watch_entry *next = nullptr; entry; entry = next) {
        next = entry->hh.next;
        free(entry->key);
        free(entry->path);
        free(entry->link_target);
        free(entry);
    }
    free(plan);
}

// Entries come after their parents, so this stops before it looks through a new link.
bool watch_plan_is_current(const watch_plan *plan)
{
    for (const watch_entry *entry = plan->entries; entry; entry = entry->hh.next) {
        file_signature signature;
        read_signature(entry->path, &signature);
        if (memcmp(&signature, &entry->signature, sizeof signature) != 0)
            return false;
    }
    return true;
}

void watch_plan_visit_directories(const watch_plan *plan,
                                  void (*visit)(void *user, const watch_directory *directory),
                                  void *user)
{
    for (const watch_entry *entry = plan->entries; entry; entry = entry->hh.next) {
        if (entry->is_listable && !entry->is_covered)
            visit(user, &(watch_directory){.path = entry->path,
                                           .is_recursive = entry->is_recursive,
                                           .has_files = entry->has_files || entry->is_recursive});
    }
}

// inotify reports the removal or renaming of a watched directory under its own name. That is the
// only report if its parent is not watched.
static bool is_own_event(const watch_entry *directory_entry, const char *name)
{
    return directory_entry && directory_entry->parent && !directory_entry->parent->is_listable &&
           strcmp(strrchr(directory_entry->path, path_separator) + 1, name) == 0;
}

bool watch_plan_is_affected(const watch_plan *plan, const char *directory_path, const char *name,
                            bool is_rename)
{
    // On Windows, libuv starts the name with a separator if the directory's path ends with one.
    name += name[0] == path_separator;
    char *path = join_path(directory_path, name, strlen(name));
    const watch_entry *entry = find_entry(plan, path);
    free(path);
    if (entry && entry->parent)
        return entry->parent->is_listable && (is_rename || !entry->is_directory);
    return is_rename && is_own_event(find_entry(plan, directory_path), name);
}
