#include "base/memory.h"
#include "effects/effect_type.h"

#include <string.h>

static const effect_type *const types[] = {
    &eq_effect,        &compressor_effect, &limiter_effect,
    &convolver_effect, &reverb_effect,     &analyzer_effect,
};

const effect_type *effect_type_get_by_index(size_t index)
{
    return index < COUNT_OF(types) ? types[index] : nullptr;
}

const effect_type *effect_type_get_by_name(const char *name)
{
    for (size_t index = 0; index < COUNT_OF(types); index++) {
        if (strcmp(types[index]->name, name) == 0)
            return types[index];
    }
    return nullptr;
}

const char *effect_type_get_name(const effect_type *type)
{
    return type->name;
}

const msg_type *effect_type_get_settings_type(const effect_type *type)
{
    return type->settings_type;
}
