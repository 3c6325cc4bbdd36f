// The settings that make up the gain of a bus, a scene or the output. Control and the mixer each
// own a copy and apply the same changes to it. A change carries only the fields that a command
// gave, so one that control handles before its due frame cannot undo a change to another field.
#ifndef VOLTEX_ENGINE_INCLUDE_VOLUME_SETTINGS_H
#define VOLTEX_ENGINE_INCLUDE_VOLUME_SETTINGS_H

#include <stdint.h>

enum : uint32_t {
    VOLUME_FIELD_VOLUME = 1U << 0U,
    VOLUME_FIELD_MUTE = 1U << 1U,
    VOLUME_FIELD_SNAPSHOTS = 1U << 2U,
};

// The combined effect of snapshots, which turn a volume into `volume * scale + offset`.
typedef struct snapshot_blend {
    float scale;
    float offset;
} snapshot_blend;

typedef struct volume_settings {
    float volume;
    bool is_muted;
    snapshot_blend snapshots;
} volume_settings;

constexpr volume_settings VOLUME_SETTINGS_DEFAULTS = {.volume = 1, .snapshots = {.scale = 1}};

typedef struct volume_change {
    uint32_t fields; // a mask of VOLUME_FIELD_*
    volume_settings values;
    int64_t fade_frames;
} volume_change;

static inline void volume_settings_apply(volume_settings *self, const volume_change *change)
{
    if (change->fields & VOLUME_FIELD_VOLUME)
        self->volume = change->values.volume;
    if (change->fields & VOLUME_FIELD_MUTE)
        self->is_muted = change->values.is_muted;
    if (change->fields & VOLUME_FIELD_SNAPSHOTS)
        self->snapshots = change->values.snapshots;
}

static inline float volume_settings_get_gain(const volume_settings *self)
{
    return self->is_muted ? 0 : self->volume * self->snapshots.scale + self->snapshots.offset;
}

#endif
