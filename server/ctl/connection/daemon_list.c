#include "ctl/connection/daemon_list.h"

#include "ctl/connection/discovery.h"
#include "ctl/support/allocator.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <utlist.h>
#include <uv.h>

bool daemon_list_init(daemon_list *list, const char *pipe_name, error_info *error)
{
    const char *inherited = getenv("VOLTEX_PIPE");
    *list = (daemon_list){.is_explicit = (pipe_name && *pipe_name) || (inherited && *inherited)};
    return voltex__address_resolve(pipe_name, list->shared_address, error);
}

daemon_entry *daemon_list_find(const daemon_list *list, const char *address)
{
    daemon_entry *entry = list->first;
    while (entry && strcmp(entry->address, address) != 0)
        entry = entry->next;
    return entry;
}

daemon_entry *daemon_list_get_default(const daemon_list *list)
{
    daemon_entry *shared = daemon_list_find(list, list->shared_address);
    if (shared)
        return shared;
    return list->first && !list->first->next ? list->first : nullptr;
}

static void remove_entry(daemon_entry **link)
{
    daemon_entry *entry = *link;
    *link = entry->next;
    channel_close(entry->connection);
    free(entry);
}

void daemon_list_clear(daemon_list *list)
{
    while (list->first)
        remove_entry(&list->first);
}

static void connect_if_new(daemon_list *list, const char *address, const char *private_id,
                           error_info *error)
{
    channel *connection = daemon_list_find(list, address) ? nullptr : channel_open(address, error);
    if (!connection)
        return;
    channel_set_timeout(connection, list->is_explicit ? 0 : DAEMON_REPLY_TIMEOUT_SECONDS);
    daemon_entry *entry = allocator_calloc(sizeof *entry);
    entry->connection = connection;
    snprintf(entry->address, sizeof entry->address, "%s", address);
    snprintf(entry->private_id, sizeof entry->private_id, "%s", private_id);
    LL_APPEND(list->first, entry);
}

// A killed daemon's socket rejects the connection, and is skipped.
static void connect_to_private_daemons(daemon_list *list)
{
    char directory[ADDRESS_SIZE];
    if (!voltex__address_get_private_directory(directory))
        return;
    uv_fs_t request;
    bool is_readable = uv_fs_scandir(nullptr, &request, directory, 0, nullptr) >= 0;
    for (uv_dirent_t file; is_readable && uv_fs_scandir_next(&request, &file) == 0;) {
        char private_id[DAEMON_LABEL_SIZE];
        char address[ADDRESS_SIZE];
        error_info ignored;
        if (sscanf(file.name, ADDRESS_PRIVATE_PREFIX "%31[-0123456789abcdef]", private_id) == 1 &&
            discovery_get_address(directory, file.name, address))
            connect_if_new(list, address, private_id, &ignored);
    }
    uv_fs_req_cleanup(&request);
}

static void assign_label(const daemon_list *list, daemon_entry *entry)
{
    size_t length = strcspn(entry->private_id, "-");
    for (const daemon_entry *other = list->first; other; other = other->next) {
        if (other != entry && strncmp(other->private_id, entry->private_id, length + 1) == 0) {
            length = strlen(entry->private_id);
            break;
        }
    }
    if (length)
        snprintf(entry->label, sizeof entry->label, "%.*s", (int)length, entry->private_id);
    else
        snprintf(entry->label, sizeof entry->label, "shared");
}

void daemon_list_refresh(daemon_list *list)
{
    for (daemon_entry **link = &list->first; *link;) {
        error_info ignored;
        if (channel_poll((*link)->connection, 0, &ignored))
            link = &(*link)->next;
        else
            remove_entry(link);
    }
    connect_if_new(list, list->shared_address, "", &list->shared_error);
    if (!list->is_explicit)
        connect_to_private_daemons(list);
    for (daemon_entry *entry = list->first; entry; entry = entry->next)
        assign_label(list, entry);
}
