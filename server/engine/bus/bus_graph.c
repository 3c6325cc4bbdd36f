// A depth-first traversal gives the order, so there is no schedule to rebuild when a route changes.
//
// The reverb sends of 3D voices travel up the tree beside their direct signal, in AUX_REVERB_SEND,
// so the same effects and volumes apply to them. A reverb bus taps that signal just before it would
// enter one of the reverb bus's own ancestors, which then process the reverb's output instead. Each
// effect and volume therefore applies once.
#include "engine/bus/bus_graph.h"

#include "engine/bus/insert.h"
#include "engine/bus/meter.h"
#include "engine/bus/route_gain.h"

#include <assert.h>
#include <utlist.h>

// Bounds the stack. The longest path within the quotas has 1,024 buses, with a voice bus between
// each pair. Only routes that are fading out can make a longer path, which is truncated.
static constexpr uint32_t MAX_WALK_DEPTH = 2304;

static void process_bus(mixer_context *mixer, mixer_bus *bus, uint32_t depth);

static bool is_reverb_route(const bus_route *route)
{
    return route->from == route->from->scene->reverb_input_bus;
}

static bool is_active_reverb_route(const mixer_context *mixer, const bus_route *route)
{
    return is_reverb_route(route) && !fader_is_constant_at(&route->gain, 0, mixer->block_start);
}

// Returns the gain on `route`, excluding the route's own fader.
static route_gain compute_route_gain(mixer_context *mixer, bus_route *route)
{
    if (route->is_send)
        return route_gain_compute_bypassed(mixer, route->from, route->to, &route->history);
    route_gain gain = ROUTE_GAIN_UNITY;
    if (route->from->is_voice_bus)
        route_gain_multiply(&gain, mixer, &route->to->voices_gain);
    return gain;
}

static void mix_route(mixer_context *mixer, bus_route *route)
{
    route_gain gain = compute_route_gain(mixer, route);
    // A route that is fading out can form a cycle with a new one. Its destination has then been
    // processed already, so its signal goes to the first ancestor that has not.
    mixer_bus *to = route->to;
    for (; to && to->ended_block == mixer->block_start; to = to->parent)
        route_gain_multiply(&gain, mixer, &to->volume);
    if (!to)
        return;
    const mixer_bus *from = route->from;
    route_gain_mix(gain, mixer, &from->buffer, &route->gain, &to->buffer);
    route_gain_mix(gain, mixer, &from->aux[AUX_REVERB_INPUT], &route->gain,
                   &to->aux[AUX_REVERB_INPUT]);
    if (!route->is_send && to->parent)
        route_gain_mix(gain, mixer, &from->aux[AUX_REVERB_SEND], &route->gain,
                       &to->aux[AUX_REVERB_SEND]);
}

static void mix_outputs(mixer_context *mixer, const mixer_bus *bus, bool is_pre_fader)
{
    for (bus_route *output = bus->outputs; bus->buffer.filled_frames && output;
         output = output->next_out) {
        if (output->is_pre_fader == is_pre_fader)
            mix_route(mixer, output);
    }
}

// Returns whether processing of `bus`, or of a bus that feeds it, has started and not ended.
static bool depends_on_unfinished_bus(const mixer_context *mixer, mixer_bus *bus, uint64_t search,
                                      uint32_t depth)
{
    if (bus->ended_block == mixer->block_start || bus->search_sequence == search)
        return false;
    if (bus->started_block == mixer->block_start || depth > MAX_WALK_DEPTH)
        return true;
    bus->search_sequence = search;
    for (const bus_route *input = bus->inputs; input; input = input->next_in) {
        if (depends_on_unfinished_bus(mixer, input->from, search, depth + 1))
            return true;
    }
    for (const bus_insert *insert = bus->inserts; insert; insert = insert->next) {
        if (insert->sidechain &&
            depends_on_unfinished_bus(mixer, insert->sidechain, search, depth + 1))
            return true;
    }
    return false;
}

// Iterates over the routes from which `reverb` taps AUX_REVERB_SEND: those into `reverb` or one of
// its ancestors, from any other child. `previous` is nullptr for the first.
static bus_route *find_next_tap(const mixer_bus *reverb, const bus_route *previous)
{
    const mixer_bus *ancestor = previous ? previous->to : reverb;
    bus_route *input = previous ? previous->next_in : reverb->inputs;
    for (; input || (ancestor = ancestor->parent);
         input = input ? input->next_in : ancestor->inputs) {
        if (input && !input->is_send && !bus_contains(input->from, reverb))
            return input;
    }
    return nullptr;
}

static void mix_tap(mixer_context *mixer, bus_route *tap, bus_route *reverb_route)
{
    const block_buffer *send = &tap->from->aux[AUX_REVERB_SEND];
    if (send->filled_frames)
        route_gain_mix(compute_route_gain(mixer, tap), mixer, send, &tap->gain,
                       &reverb_route->reverb_input);
}

// Adds `mono`, multiplied by `gain`, to every channel of `buffer` except the LFE.
static void mix_to_speakers(const mixer_context *mixer, const block_buffer *mono, float gain,
                            block_buffer *buffer)
{
    for (int channel = 0; channel < (int)buffer->channels; channel++) {
        if (channel != mixer->speakers.lfe_channel)
            mixer->config.simd->mix_f32(mono->planes[0], mixer->config.block_frames,
                                        &(mix_target){buffer->planes[channel], gain, 0}, 1);
    }
    block_buffer_mark_filled(buffer, mixer->config.block_frames);
}

static void mix_reverb_input(mixer_context *mixer, bus_route *route, uint32_t depth)
{
    mixer_bus *reverb = route->to;
    for (bus_route *tap = nullptr; (tap = find_next_tap(reverb, tap));) {
        if (depends_on_unfinished_bus(mixer, tap->from, ++mixer->bus_sequence, depth))
            continue; // mix_late_taps() mixes this tap
        process_bus(mixer, tap->from, depth);
        mix_tap(mixer, tap, route);
    }
    route->reverb_input_sequence = ++mixer->bus_sequence;
    block_buffer *input = &route->reverb_input;
    if (!input->filled_frames)
        return;
    block_buffer_scale(input, mixer, &route->gain);
    mix_to_speakers(mixer, input, 1, &reverb->buffer);
    const fader unity = fader_make_constant(1);
    block_buffer_mix_into(input, mixer, &reverb->aux[AUX_REVERB_INPUT], &unity, 1);
    block_buffer_advance(input, mixer);
}

// A bus that depends on the reverb's output, such as one that is ducked by the reverb's parent, can
// feed the reverb only in the next block.
static void mix_late_taps(mixer_context *mixer, bus_route *route)
{
    for (bus_route *tap = nullptr; (tap = find_next_tap(route->to, tap));) {
        if (tap->from->ended_sequence > route->reverb_input_sequence)
            mix_tap(mixer, tap, route);
    }
}

// The listener's reverb adds only a wet signal, whatever the effect's dry gain, and also while the
// effect is disabled or missing.
static void remove_dry_reverb_input(const mixer_context *mixer, mixer_bus *bus)
{
    block_buffer *dry = &bus->aux[AUX_REVERB_INPUT];
    if (dry->filled_frames && (!bus->parent || insert_chain_has_wet_path(bus))) {
        mix_to_speakers(mixer, dry, -1, &bus->buffer);
        block_buffer_advance(dry, mixer);
    }
}

static void process_bus(mixer_context *mixer, mixer_bus *bus, uint32_t depth)
{
    if (bus->started_block == mixer->block_start || depth > MAX_WALK_DEPTH)
        return;
    bus->started_block = mixer->block_start;
    for (bus_route *input = bus->inputs; input; input = input->next_in) {
        if (!is_reverb_route(input))
            process_bus(mixer, input->from, depth + 1);
        else if (is_active_reverb_route(mixer, input))
            mix_reverb_input(mixer, input, depth + 1);
    }
    for (const bus_insert *insert = bus->inserts; insert; insert = insert->next) {
        if (insert->sidechain)
            process_bus(mixer, insert->sidechain, depth + 1);
    }
    if (bus->inserts)
        insert_chain_process(mixer, bus);
    remove_dry_reverb_input(mixer, bus);
    bus->ended_block = mixer->block_start;
    bus->ended_sequence = ++mixer->bus_sequence;

    mix_outputs(mixer, bus, true);
    block_buffer_scale(&bus->buffer, mixer, &bus->volume);
    for (aux_channel channel = 0; channel < AUX_CHANNEL_COUNT; channel++)
        block_buffer_scale(&bus->aux[channel], mixer, &bus->volume);
    if (bus->meters)
        meter_process_all(mixer, bus);
    mix_outputs(mixer, bus, false);
}

// Before any bus is processed, AUX_REVERB_SEND holds only the sends of the bus's own voices.
static void mix_voices_of_ancestors(const mixer_context *mixer, bus_route *reverb_route)
{
    const fader unity = fader_make_constant(1);
    for (const mixer_bus *ancestor = reverb_route->to; ancestor; ancestor = ancestor->parent)
        block_buffer_mix_into(&ancestor->aux[AUX_REVERB_SEND], mixer, &reverb_route->reverb_input,
                              &unity, 1);
}

void bus_graph_process(mixer_context *mixer, mixer_scene *scene)
{
    mixer_bus *master = scene->buses;
    assert(master);
    mixer_bus *reverb_input_bus = scene->reverb_input_bus;
    bus_route *reverb_routes = reverb_input_bus ? reverb_input_bus->outputs : nullptr;
    for (mixer_bus *bus = master; bus; bus = bus->next) {
        block_buffer *send = &bus->aux[AUX_REVERB_SEND];
        block_buffer_scale(&bus->buffer, mixer, &bus->voices_gain);
        block_buffer_scale(send, mixer, &bus->voices_gain);
        if (reverb_input_bus && send->filled_frames)
            reverb_input_bus->has_tail = true; // so that a change of a zone's level is ramped
    }
    for (bus_route *output = reverb_routes; output; output = output->next_out) {
        if (is_active_reverb_route(mixer, output))
            mix_voices_of_ancestors(mixer, output);
        else
            block_buffer_advance(&output->reverb_input, mixer);
    }
    process_bus(mixer, master, 0);
    for (bus_route *output = reverb_routes; output; output = output->next_out) {
        if (is_active_reverb_route(mixer, output))
            mix_late_taps(mixer, output);
    }
}

static void remove_route(mixer_context *mixer, bus_route *route)
{
    DL_DELETE2(route->from->outputs, route, prev_out, next_out);
    DL_DELETE2(route->to->inputs, route, prev_in, next_in);
    mixer_push_event(mixer, &route->removal_event);
}

static void remove_bus(mixer_context *mixer, mixer_bus *bus)
{
    while (bus->outputs)
        remove_route(mixer, bus->outputs);
    while (bus->inputs)
        remove_route(mixer, bus->inputs);
    insert_chain_remove_all(mixer, bus);
    meter_remove_all(mixer, bus);
    DL_DELETE(bus->scene->buses, bus);
    mixer_push_event(mixer, &bus->removal_event);
}

static void end_bus_block(mixer_context *mixer, mixer_bus *bus)
{
    bus->had_signal = bus->buffer.filled_frames || bus->has_tail;
    bus->has_tail = false;
    block_buffer_advance(&bus->buffer, mixer);
    for (aux_channel channel = 0; channel < AUX_CHANNEL_COUNT; channel++)
        block_buffer_advance(&bus->aux[channel], mixer);
    bus_route *route = nullptr;
    bus_route *next = nullptr;
    DL_FOREACH_SAFE2 (bus->outputs, route, next, next_out) {
        if (route->is_closing && fader_is_constant_at(&route->gain, 0, mixer->now))
            remove_route(mixer, route);
    }
    if (bus->is_closing && !bus->had_signal && !bus->inputs && !bus->sidechain_user_count)
        remove_bus(mixer, bus);
}

void bus_graph_end_block(mixer_context *mixer, mixer_scene *scene)
{
    mixer_bus *bus = nullptr;
    mixer_bus *next = nullptr;
    DL_FOREACH_SAFE (scene->buses, bus, next)
        end_bus_block(mixer, bus);
}

void bus_graph_remove_all(mixer_context *mixer, mixer_scene *scene)
{
    while (scene->buses)
        remove_bus(mixer, scene->buses);
}
