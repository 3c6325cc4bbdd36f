// The state of `voltexctl top`: the daemon's latest replies, and the cursor. The state owns every
// cJSON tree in it, any of which may be nullptr. Only the main thread calls.
#ifndef VOLTEX_CTL_TOP_STATE_H
#define VOLTEX_CTL_TOP_STATE_H

#include "ctl/core/context.h"

typedef struct top_list {
    cJSON *result; // the reply that owns `rows`
    const cJSON *rows;
    const cJSON *selected;
    int row_count;
    int cursor;
    int first_visible, height; // the visible rows
} top_list;

typedef struct top_state {
    ctl_context *context;
    cJSON *stats, *profile, *scenes;

    // The scene has its own connection. Closing it leaves the scene and removes the transient
    // meters and analyzer.
    channel *scene_channel;
    cJSON *scene; // its row of an earlier scenes_list()
    top_list buses, voices;
    cJSON *meters; // by bus: "meter", "peak" and "rms"
    cJSON *spectrum;
    cJSON *explanation;
    int last_id;
    int analyzer_id;

    bool is_voice_pane_focused;
    bool is_explaining;
    double map_range; // in metres; 0 fits it to the voices
    error_info status_error;
} top_state;

// Fails, and sets context->error, only if the daemon of --pipe or VOLTEX_PIPE has exited.
[[nodiscard]] bool top_refresh(top_state *self);
void top_free(top_state *self);

void top_cycle_scene(top_state *self, int step);
void top_move_cursor(top_list *list, int step);

// Both functions change the selected bus.
void top_toggle_bus(top_state *self, const char *field);
void top_change_volume(top_state *self, double decibels);

#endif
