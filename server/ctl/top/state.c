#include "ctl/top/state.h"

#include "ctl/connection/scenes.h"
#include "ctl/core/connect.h"
#include "protocol/support/macros.h"

#include <math.h>

static constexpr int SPECTRUM_SIZE = 2048;

static constexpr double METER_INTERVAL_SECONDS = 0.1;
static constexpr double MIN_VOLUME = 0.001;
static constexpr double MAX_VOLUME = 4;

// Errors are ignored and the value is left blank, because the game may remove any object at any
// time.
static cJSON *query_scene(top_state *self, const char *method, cJSON *params)
{
    error_info ignored;
    return channel_call(self->scene_channel, method, params, &ignored);
}

// Creates a transient object with a new id in the member `id_key`. Returns the id, or 0 on failure.
static int add_transient(top_state *self, const char *method, const char *id_key, cJSON *params)
{
    error_info ignored;
    cJSON_AddNumberToObject(params, id_key, ++self->last_id);
    cJSON_AddTrueToObject(params, "transient");
    return channel_execute(self->scene_channel, method, params, &ignored) ? self->last_id : 0;
}

static void leave_scene(top_state *self)
{
    channel_close(self->scene_channel);
    self->scene_channel = nullptr;
    cJSON **trees[] = {&self->scene,  &self->buses.result, &self->voices.result,
                       &self->meters, &self->spectrum,     &self->explanation};
    for (size_t i = 0; i < COUNT_OF(trees); i++)
        value_replace(trees[i], nullptr);
    self->buses = self->voices = (top_list){0};
    self->analyzer_id = 0;
}

static void enter_scene(top_state *self, const cJSON *scene)
{
    leave_scene(self);
    error_info ignored; // the scene has just ended, and is not in the next list
    self->scene_channel = channel_open(value_get_string(scene, "pipe"), &ignored);
    if (self->scene_channel)
        channel_set_timeout(self->scene_channel, DAEMON_REPLY_TIMEOUT_SECONDS);
    if (!self->scene_channel ||
        !scenes_observe(self->scene_channel, value_get_string(scene, "name"), &ignored)) {
        leave_scene(self);
        return;
    }
    self->scene = value_copy(scene);
    self->meters = cJSON_CreateObject();
    self->analyzer_id =
        add_transient(self, "effect.add", "effect",
                      OBJECT({"bus", STRING("master")}, {"type", STRING("analyzer")},
                             {"settings", OBJECT({"size", NUMBER(SPECTRUM_SIZE)})}));
}

static void update_scene_selection(top_state *self)
{
    if (self->scene) {
        // Staying would keep the scene playing after its game has left. A restarted daemon has the
        // same address and scene names, but needs a new connection.
        error_info ignored;
        if (scenes_has_only_observers(scenes_find_same(self->scenes, self->scene)) ||
            !channel_poll(self->scene_channel, 0, &ignored))
            leave_scene(self);
        return;
    }
    const cJSON *next = scenes_find_first(self->scenes, self->context->scene);
    if (next)
        enter_scene(self, next);
}

void top_cycle_scene(top_state *self, int step)
{
    const cJSON *current = scenes_find_same(self->scenes, self->scene);
    const cJSON *next = self->scenes->child;
    if (current && step < 0)
        next = current->prev; // in cJSON, `prev` of the first item is the last
    else if (current && current->next)
        next = current->next;
    if (next && next != current)
        enter_scene(self, next);
}

void top_move_cursor(top_list *list, int step)
{
    int index = MIN(list->cursor + step, list->row_count - 1);
    list->cursor = MAX(index, 0);
    list->selected = cJSON_GetArrayItem(list->rows, list->cursor);
}

// The cursor stays on the row with the same name when other rows are added or removed.
static void update_list(top_list *list, cJSON *result, const char *rows_key, const char *name_key)
{
    list->rows = value_get(result, rows_key);
    list->row_count = 0;
    for (const cJSON *row = list->rows ? list->rows->child : nullptr; row; row = row->next) {
        if (list->selected &&
            value_has_string(row, name_key, value_get_string(list->selected, name_key)))
            list->cursor = list->row_count;
        list->row_count++;
    }
    value_replace(&list->result, result);
    top_move_cursor(list, 0);
}

static void read_meter(top_state *self, const char *bus)
{
    cJSON *previous_level = cJSON_DetachItemFromObjectCaseSensitive(self->meters, bus);
    double id = value_get_number(previous_level, "meter");
    cJSON_Delete(previous_level);
    if (id == 0)
        id = add_transient(
            self, "meter.add", "meter",
            OBJECT({"bus", STRING(bus)}, {"interval", NUMBER(METER_INTERVAL_SECONDS)}));
    cJSON *level =
        id == 0 ? nullptr : query_scene(self, "meter.get", OBJECT({"meter", NUMBER(id)}));
    if (!level)
        return;
    cJSON_AddNumberToObject(level, "meter", id);
    cJSON_AddItemToObject(self->meters, bus, level);
}

static void read_scene(top_state *self)
{
    update_list(&self->buses, query_scene(self, "bus.list", nullptr), "buses", "bus");
    update_list(&self->voices, query_scene(self, "voice.list", nullptr), "voices", "voice");
    const cJSON *bus = cJSON_GetArrayItem(self->buses.rows, self->buses.first_visible);
    for (int i = 0; bus && i < self->buses.height; i++, bus = bus->next)
        read_meter(self, value_get_string(bus, "bus"));
    if (self->analyzer_id)
        value_replace(&self->spectrum, query_scene(self, "effect.get",
                                                   OBJECT({"effect", NUMBER(self->analyzer_id)})));
    const cJSON *voice = value_get(self->voices.selected, "voice");
    value_replace(&self->explanation,
                  self->is_explaining && voice
                      ? query_scene(self, "voice.explain", OBJECT({"voice", value_copy(voice)}))
                      : nullptr);
}

// The header describes the daemon of the scene that is shown, or else the first one.
static void read_daemon(top_state *self)
{
    const daemon_list *daemons = &self->context->daemons;
    const daemon_entry *daemon =
        self->scene ? daemon_list_find(daemons, value_get_string(self->scene, "pipe"))
                    : daemons->first;
    error_info ignored;
    value_replace(&self->stats,
                  daemon ? channel_call(daemon->connection, "server.stats", nullptr, &ignored)
                         : nullptr);
    value_replace(&self->profile,
                  daemon ? channel_call(daemon->connection, "server.profile", nullptr, &ignored)
                         : nullptr);
}

bool top_refresh(top_state *self)
{
    ctl_context *context = self->context;
    if (!context->daemons.is_explicit)
        daemon_list_refresh(&context->daemons);
    else if (!connect_find_daemons(context))
        return false;
    error_info error = {0};
    value_replace(&self->scenes, scenes_list(&context->daemons, context->scene, &error));
    if (error.code == ERROR_CODE_TIMEOUT)
        self->status_error = error;
    else if (self->status_error.code == ERROR_CODE_TIMEOUT)
        self->status_error = (error_info){0};
    update_scene_selection(self);
    read_daemon(self);
    if (self->scene_channel)
        read_scene(self);
    return true;
}

void top_free(top_state *self)
{
    leave_scene(self);
    cJSON_Delete(self->stats);
    cJSON_Delete(self->profile);
    cJSON_Delete(self->scenes);
}

static void set_bus(top_state *self, const char *field, cJSON *value)
{
    const cJSON *bus = value_get(self->buses.selected, "bus");
    if (bus)
        channel_execute(self->scene_channel, "bus.set",
                        OBJECT({"bus", value_copy(bus)}, {field, value}), &self->status_error);
    else
        cJSON_Delete(value);
}

void top_toggle_bus(top_state *self, const char *field)
{
    set_bus(self, field, FLAG(!value_get_bool(self->buses.selected, field)));
}

void top_change_volume(top_state *self, double decibels)
{
    double volume = value_get_number(self->buses.selected, "volume");
    double new_volume = fmax(volume, MIN_VOLUME) * pow(10, decibels / 20);
    new_volume = new_volume < MIN_VOLUME ? 0 : fmin(new_volume, fmax(volume, MAX_VOLUME));
    set_bus(self, "volume", NUMBER(new_volume));
}
