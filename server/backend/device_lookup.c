#include "backend/device_lookup.h"
#include "base/memory.h"

#include <stdlib.h>
#include <string.h>

typedef struct device_search {
    const char *id_or_name;
    char *id;
    unsigned device_count;
    error_info device_names;
} device_search;

static void match_device(void *user, const output_device *device)
{
    device_search *search = user;
    bool name_matches = strcmp(device->name, search->id_or_name) == 0;
    if (strcmp(device->id, search->id_or_name) == 0 || (name_matches && !search->id)) {
        free(search->id);
        search->id = memory_copy_string(device->id);
    }
    set_error(&search->device_names, ERROR_CODE_DEVICE, "%s%s\"%s\"", search->device_names.message,
              search->device_count++ ? ", " : "", device->name);
}

char *device_lookup_find_id(const driver *backend, const char *id_or_name, error_info *error)
{
    device_search search = {.id_or_name = id_or_name};
    if (backend->list(match_device, &search, error) && !search.id) {
        set_error(error, ERROR_CODE_DEVICE, "there is no device \"%s\"; %s has %s", id_or_name,
                  backend->name, search.device_count ? search.device_names.message : "none");
    }
    return search.id;
}
