// Deep copies of effect settings structs of any type, for the control thread. Each result is a
// single allocation that includes its lists; the caller releases it with free(). Reference fields
// are omitted.
#ifndef VOLTEX_EFFECTS_EFFECT_SETTINGS_H
#define VOLTEX_EFFECTS_EFFECT_SETTINGS_H

#include "protocol/descriptor.h"

// Returns the present fields of `settings`, with default values for the others.
void *effect_settings_copy(const msg_type *type, const void *settings);

// Returns the default values, with every field marked present except enums and long lists.
void *effect_settings_create_defaults(const msg_type *type);

// Returns `base` updated by `overrides`. Long lists are omitted, since they are sample data.
void *effect_settings_merge(const msg_type *type, const void *base, const void *overrides);

#endif
