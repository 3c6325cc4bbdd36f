// Looks up the drivers of this build by name.
#include "backend/output.h"
#include "base/memory.h"

#include <string.h>

static bool is_auto_backend(const char *name)
{
    return !name || strcmp(name, "auto") == 0;
}

static const driver *find_driver(const char *name, error_info *error)
{
    static const driver *const drivers[] = {&system_driver, &openal_driver, &wav_driver,
                                            &null_driver};
    if (is_auto_backend(name))
        return &system_driver;
    error_info valid_names = {.message = "auto"};
    for (size_t i = 0; i < COUNT_OF(drivers); i++) {
        if (strcmp(name, drivers[i]->name) == 0)
            return drivers[i];
        set_error(&valid_names, ERROR_CODE_PARAMS, "%s, %s", valid_names.message, drivers[i]->name);
    }
    set_error(error, ERROR_CODE_PARAMS,
              "there is no back end \"%s\" on this system; choose from %s", name,
              valid_names.message);
    return nullptr;
}

bool output_list_devices(const char *backend, output_device_visitor visit, void *user,
                         error_info *error)
{
    const driver *backend_driver = find_driver(backend, error);
    return backend_driver && (!backend_driver->list || backend_driver->list(visit, user, error));
}

bool output_has_backend(const char *name, error_info *error)
{
    return find_driver(name, error) != nullptr;
}

output *output_open(const output_request *request, error_info *error)
{
    const driver *backend_driver = find_driver(request->backend, error);
    // A request that names a back end or a device fails if that is unavailable.
    bool may_wait_for_device = is_auto_backend(request->backend) && !request->device;
    return backend_driver ? output_open_driver(backend_driver, request, may_wait_for_device, error)
                          : nullptr;
}
