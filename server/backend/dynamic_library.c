#include "backend/dynamic_library.h"

#include "base/memory.h"

#include <uv.h>

static uv_mutex_t lock;

static void init_lock(void)
{
    if (uv_mutex_init(&lock))
        abort_out_of_memory();
}

static bool load_symbols(const dynamic_library *self, error_info *error)
{
    uv_lib_t handle;
    bool ok = uv_dlopen(self->file_name, &handle) == 0;
    for (size_t i = 0; ok && i < self->symbol_count; i++)
        ok = uv_dlsym(&handle, self->symbols[i].name, self->symbols[i].pointer) == 0;
    if (!ok) {
        set_error(error, ERROR_CODE_DEVICE, "%s as %s: %s", self->requirement, self->file_name,
                  uv_dlerror(&handle));
        uv_dlclose(&handle);
    }
    return ok;
}

bool dynamic_library_load(dynamic_library *self, error_info *error)
{
    static uv_once_t once = UV_ONCE_INIT;
    uv_once(&once, init_lock);
    uv_mutex_lock(&lock);
    bool is_loaded = self->is_loaded = self->is_loaded || load_symbols(self, error);
    uv_mutex_unlock(&lock);
    return is_loaded;
}
