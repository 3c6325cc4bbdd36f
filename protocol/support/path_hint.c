#include "protocol/support/path_hint.h"

#include "protocol/support/directory_list.h"
#include "protocol/support/macros.h"

#include <string.h>

// Limits on the time and the stack that one search uses.
enum {
    MAX_PATH_BYTES = 4096,
    MAX_COMPONENTS = 64,
    MAX_LISTINGS = 128,
    MAX_ENTRIES = 200000
};

static const char separators[] = "/\\";

typedef struct path_search {
    const path_hint_rules *rules;
    unsigned listing_count;
    unsigned entry_count;
    bool is_found;
    unsigned differences; // of the path that was found
    char candidate[MAX_PATH_BYTES];
} path_search;

// The search for one component of the path.
typedef struct search_step {
    path_search *search;
    const char *remaining_path; // of the requested path, from this component
    size_t prefix_length;       // of the candidate, up to this component
    unsigned depth;
    unsigned differences; // in the prefix
    char name[DIRECTORY_MAX_NAME_BYTES + 1];
} search_step;

static void search_component(search_step *step);

// Continues the search with `name` for the step's component.
static void try_name(const search_step *step, const char *name, unsigned differences)
{
    path_search *search = step->search;
    search_step next = {.search = search,
                        .remaining_path = step->remaining_path + strlen(step->name),
                        .prefix_length = step->prefix_length + strlen(name),
                        .depth = step->depth + 1,
                        .differences = step->differences | differences};
    if (next.prefix_length + strspn(next.remaining_path, separators) >= MAX_PATH_BYTES)
        return;
    memcpy(search->candidate + step->prefix_length, name, strlen(name));
    for (; *next.remaining_path && strchr(separators, *next.remaining_path);
         next.remaining_path++) {
        if (*next.remaining_path != '/' && *next.remaining_path != search->rules->separator)
            next.differences |= PATH_DIFFERS_IN_SEPARATOR;
        search->candidate[next.prefix_length++] = search->rules->separator;
    }
    search->candidate[next.prefix_length] = '\0';
    if (*next.remaining_path) {
        search_component(&next);
    } else if (next.differences) {
        search->is_found = search->rules->may_read(search->rules->user_data, search->candidate);
        search->differences = next.differences;
    }
}

static bool visit_entry(void *user_data, const char *name)
{
    const search_step *step = user_data;
    path_search *search = step->search;
    if (strcmp(name, step->name) != 0) {
        unsigned differences =
            search->rules->compare_names(search->rules->user_data, step->name, name);
        if (differences)
            try_name(step, name, differences);
    }
    return !search->is_found && ++search->entry_count < MAX_ENTRIES;
}

// Tries the requested name first, and then each entry that is another spelling of it.
static void search_component(search_step *step)
{
    path_search *search = step->search;
    size_t length = strcspn(step->remaining_path, separators);
    if (length >= sizeof step->name || step->depth > MAX_COMPONENTS)
        return;
    memcpy(step->name, step->remaining_path, length);
    try_name(step, step->name, 0);
    if (search->is_found || length == 0 || ++search->listing_count > MAX_LISTINGS)
        return;
    search->candidate[step->prefix_length] = '\0';
    const char *directory = step->prefix_length ? search->candidate : ".";
    if (search->rules->may_read(search->rules->user_data, directory))
        voltex__directory_visit_entries(directory, visit_entry, step);
}

// Returns `existing` from its first component that differs, since a message has a limited size.
static const char *skip_common_directories(const char *requested, const char *existing)
{
    const char *start = existing;
    for (; *existing; requested++, existing++) {
        if (*requested != *existing && *requested != '/')
            break;
        if (*requested == '/' || *requested == '\\')
            start = existing + 1;
    }
    return start;
}

void voltex__path_hint_append(const char *path, const path_hint_rules *rules, error_info *error)
{
    static const char *const causes[] = {"letter case", "Unicode normalisation form",
                                         "having a slash for each backslash"};
    path_search search = {.rules = rules};
    search_step first = {.search = &search, .remaining_path = path};
    search_component(&first);
    if (!search.is_found)
        return;
    set_error(error, error->code, "%s; \"%s\" exists, which differs only", error->message,
              skip_common_directories(path, search.candidate));
    const char *conjunction = "";
    for (unsigned bit = 0; bit < COUNT_OF(causes); bit++) {
        if (search.differences >> bit & 1U) {
            set_error(error, error->code, "%s%s in %s", error->message, conjunction, causes[bit]);
            conjunction = " and";
        }
    }
}
