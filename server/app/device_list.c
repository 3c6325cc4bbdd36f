#include "app/device_list.h"

#include "base/memory.h"

#include <stdlib.h>

static size_t count_entries(const device_list *self)
{
    return self->entries.size / sizeof(msg_device);
}

void device_list_clear(device_list *self)
{
    const msg_device *entries = (const msg_device *)self->entries.data;
    for (size_t i = 0; i < count_entries(self); i++) {
        free((char *)entries[i].id);
        free((char *)entries[i].name);
    }
    voltex__buffer_free(&self->entries);
}

static void on_device(void *user, const output_device *device)
{
    device_list *self = user;
    msg_device entry = {.present = MSG_DEVICE_ALL_FIELDS,
                        .id = memory_copy_string(device->id),
                        .name = memory_copy_string(device->name),
                        .rate = device->rate,
                        .channels = device->channels,
                        .is_default = device->is_default};
    if (!voltex__buffer_append(&self->entries, &entry, sizeof entry))
        abort_out_of_memory();
}

bool device_list_refresh(device_list *self, output *current_output, msg_device_list_result *result,
                         error_info *error)
{
    device_list_clear(self);
    const char *backend = output_get_backend_name(current_output);
    if (!output_list_devices(backend, on_device, self, error))
        return false;
    *result = (msg_device_list_result){
        .present = MSG_DEVICE_LIST_RESULT_ALL_FIELDS,
        .backend = backend,
        .current = output_get_device_name(current_output),
        .devices = {(const msg_device *)self->entries.data, count_entries(self)}};
    return true;
}
