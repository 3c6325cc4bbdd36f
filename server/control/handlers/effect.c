#include "control/model/effect.h"
#include "control/core/lookup.h"
#include "control/handlers/handlers.h"
#include "control/model/bus.h"
#include "control/model/bus_selection.h"
#include "control/model/effect_input.h"
#include "protocol/json/help.h"

#include <stdio.h>

static constexpr int MAX_CHAIN_LENGTH = 64;

static const effect_type *find_type(command_context *context, const char *name)
{
    const effect_type *type = effect_type_get_by_name(name);
    if (type)
        return type;
    error_info *error = &context->error;
    set_param_error(error, "type", "\"type\" is \"%s\"; it must be one of", name);
    for (size_t index = 0; effect_type_get_by_index(index); index++)
        set_param_error(error, "type", "%s%s %s", error->message, index ? "," : "",
                        effect_type_get_name(effect_type_get_by_index(index)));
    return nullptr;
}

static bool check_sidechain(command_context *context, const effect_input *input, bus_state *bus)
{
    return !input->sidechain || bus_check_connection(context, input->sidechain, bus);
}

static size_t get_chain_length(const bus_state *bus)
{
    size_t length = 0;
    for (const effect_state *effect = bus->effects; effect; effect = effect->next)
        length++;
    return length;
}

static bool check_index(command_context *context, const bus_state *bus, size_t index, size_t length)
{
    if (length == MAX_CHAIN_LENGTH)
        return set_error(&context->error, ERROR_CODE_LIMIT,
                         "a chain may hold at most %d effects, and that of %s is full",
                         MAX_CHAIN_LENGTH, bus_describe(bus).text);
    return index <= length || set_param_error(&context->error, "index",
                                              "\"index\" is %zu; the chain of %s holds only %zu",
                                              index, bus_describe(bus).text, length);
}

static bool add_effect(command_context *context, const msg_effect_add *params,
                       const effect_type *type, const effect_input *input)
{
    bus_state *bus = nullptr;
    if (!bus_resolve_choice(context, &params->bus_choice, true, &bus))
        return false;
    if (!bus)
        return true;
    size_t length = get_chain_length(bus);
    size_t index = params->present & MSG_EFFECT_ADD_INDEX ? (size_t)params->index : length;
    effect_state *effect =
        check_index(context, bus, index, length) && check_sidechain(context, input, bus)
            ? effect_state_create(context, &params->effect, type, bus, index)
            : nullptr;
    if (!effect) {
        bus_close_if_unused_strip(bus);
        return false;
    }
    effect->is_transient = params->transient;
    const void *settings =
        input->settings ? input->settings : effect_type_get_settings_type(type)->defaults;
    effect_state_change(context, effect,
                        (effect_change_params){settings, input->kernel, input->sidechain, true,
                                               params->enabled, .fade_seconds = params->fade});
    return true;
}

bool handle_effect_add(command_context *context, const msg_effect_add *params)
{
    const effect_type *type = find_type(context, params->type);
    if (!type || !context_check_name_unused(context, MSG_OBJECT_EFFECT, &params->effect))
        return false;
    effect_input input;
    bool is_added = effect_input_read(context, type, &params->effect_values, &input) &&
                    add_effect(context, params, type, &input);
    effect_input_release(&input);
    return is_added;
}

bool handle_effect_set(command_context *context, const msg_effect_set *params)
{
    effect_state *effect = context_find_object(context, MSG_OBJECT_EFFECT, &params->effect);
    if (!effect)
        return false;
    effect_input input;
    bool is_valid =
        effect_input_read(context, effect->type, &params->effect_values, &input) &&
        (input.sidechain == effect->bus || check_sidechain(context, &input, effect->bus));
    if (is_valid)
        effect_state_change(context, effect,
                            (effect_change_params){input.settings, input.kernel, input.sidechain,
                                                   params->present & MSG_EFFECT_SET_ENABLED,
                                                   params->enabled, .fade_seconds = params->fade});
    effect_input_release(&input);
    return is_valid;
}

bool handle_effect_remove(command_context *context, const msg_effect_remove *params)
{
    effect_state *effect = context_find_object(context, MSG_OBJECT_EFFECT, &params->effect);
    if (effect)
        effect_state_remove(effect, context->due);
    return effect;
}

bool handle_effect_list(command_context *context, const msg_effect_list *params)
{
    bus_state *bus = nullptr;
    if (!bus_resolve_choice(context, &params->bus_choice, false, &bus))
        return false;
    msg_effect_info effects[MAX_CHAIN_LENGTH];
    msg_effect_list_result result = {.present = MSG_EFFECT_LIST_RESULT_ALL_FIELDS,
                                     .effects.items = effects};
    for (effect_state *effect = bus ? bus->effects : nullptr; effect; effect = effect->next)
        effects[result.effects.count++] = (msg_effect_info){
            MSG_EFFECT_INFO_ALL_FIELDS,
            object_get_ref(&context->scene->names, &effect->header, context->request.session),
            effect_type_get_name(effect->type), effect->is_enabled};
    if (!context->has_reply)
        context_reply(context, &result);
    return true;
}

static constexpr int MAX_SETTING_COUNT = 64;

// The fields of a list's records follow the list, with names such as "bands.gain_db".
static size_t describe_fields(const msg_type *type, const char *prefix, msg_setting_info *infos,
                              char (*names)[MSG_MAX_NAME], size_t count)
{
    for (size_t index = 0; index < type->field_count && count < MAX_SETTING_COUNT; index++) {
        const msg_field *field = &type->fields[index];
        const help_field *help = &help_find_type(type)->fields[index];
        snprintf(names[count], MSG_MAX_NAME, "%s%s%s", prefix, *prefix ? "." : "", field->name);
        bool is_number = field->field_type >= MSG_FIELD_INT && field->field_type <= MSG_FIELD_FLOAT;
        uint64_t omitted_fields = (is_number ? 0 : MSG_SETTING_INFO_MIN | MSG_SETTING_INFO_MAX) |
                                  (*help->unit ? 0 : MSG_SETTING_INFO_UNIT) |
                                  (*help->default_value ? 0 : MSG_SETTING_INFO_INITIAL);
        infos[count] = (msg_setting_info){.present = MSG_SETTING_INFO_ALL_FIELDS & ~omitted_fields,
                                          .name = names[count],
                                          .type = help->type,
                                          .unit = help->unit,
                                          .min = field->min,
                                          .max = field->max,
                                          .initial = help->default_value,
                                          .help = help->text};
        const char *name = names[count++];
        if (field->record_type)
            count = describe_fields(field->record_type, name, infos, names, count);
    }
    return count;
}

bool handle_effect_describe(command_context *context, const msg_effect_describe *params)
{
    const effect_type *type = find_type(context, params->type);
    if (!type)
        return false;
    msg_setting_info infos[MAX_SETTING_COUNT];
    char names[MAX_SETTING_COUNT][MSG_MAX_NAME];
    size_t count = describe_fields(effect_type_get_settings_type(type), "", infos, names, 0);
    context_reply(context, &(msg_effect_describe_result){MSG_EFFECT_DESCRIBE_RESULT_ALL_FIELDS,
                                                         {infos, count}});
    return true;
}
