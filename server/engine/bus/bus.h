// The mixer's state for buses and the routes between them. The control thread allocates and frees
// them, in commands/bus_commands.c. Only the mixer thread uses them in between.
//
// Voices are mixed into a bus first. bus_graph.c then processes it after every bus that feeds it.
#ifndef VOLTEX_ENGINE_BUS_BUS_H
#define VOLTEX_ENGINE_BUS_BUS_H

#include "effects/effect.h"
#include "engine/core/block_buffer.h"
#include "engine/core/mixer_event.h"
#include "engine/include/bus_commands.h"

// The state that route_gain.c keeps between blocks for one route or side-chain.
typedef struct route_gain_history {
    int64_t end_frame; // of the last block in which the gain was computed
    float end_gain;
    ramp correction; // added to the gain, to smooth the step when a bus is moved
} route_gain_history;

// A connection from a bus to its parent, or a send. A send from a scene's reverb input bus connects
// the scene's 3D voices to one reverb bus.
struct bus_route {
    mixer_bus *from;
    mixer_bus *to;
    fader gain;
    route_gain_history history;
    block_buffer reverb_input;      // mono; only for a send from the reverb input bus
    uint64_t reverb_input_sequence; // mixer->bus_sequence when reverb_input was last consumed
    bool is_pre_fader;
    bool is_send;
    bool is_closing; // the route is removed once its gain is 0
    bus_route *prev_in;
    bus_route *next_in;
    bus_route *prev_out;
    bus_route *next_out;
    mixer_event removal_event;
};

struct mixer_bus {
    block_buffer buffer;
    block_buffer aux[AUX_CHANNEL_COUNT];
    mixer_scene *scene;
    mixer_bus *parent;
    bus_route *inputs;
    bus_route *outputs;
    bus_insert *inserts;
    mixer_meter *meters;
    fader volume;
    fader voices_gain;        // for solo: applies to the bus's own voices, and not to its children
    int64_t started_block;    // first frame of the last block in which its processing started
    int64_t ended_block;      // first frame of the last block in which its processing ended
    uint64_t ended_sequence;  // mixer->bus_sequence when its processing last ended
    uint64_t search_sequence; // mixer->bus_sequence when a search last visited it
    bool had_signal;          // in the previous block
    bool has_tail;            // an effect has more output, even if this block is silent
    uint32_t sidechain_user_count;
    bool is_voice_bus; // private to one voice, and treated as a voice of the parent bus
    bool is_closing;   // the bus is removed once it has no inputs and no tail

    // Set by commands.
    volume_settings settings;
    uint32_t flags; // a mask of BUS_FLAG_*

    // Derived from the flags of the whole tree. A voice bus is paused with its voice.
    bool is_paused;
    int64_t pause_frame; // when is_paused last changed
    bool is_silenced;    // by the solo flag of another bus

    mixer_bus *prev;
    mixer_bus *next;
    mixer_event removal_event;
};

// Returns whether `bus` has no signal, so that an immediate change cannot click.
bool bus_is_silent(const mixer_context *mixer, const mixer_bus *bus);

// Returns the length of a change of gain: `requested_frames`, or longer if that would click.
int64_t bus_get_fade_frames(const mixer_context *mixer, const mixer_bus *bus,
                            int64_t requested_frames);

// Returns whether `bus` is `other` or an ancestor of `other`.
bool bus_contains(const mixer_bus *bus, const mixer_bus *other);

// Returns the union of the flags of `bus` and its ancestors, or 0 if `bus` is nullptr.
uint32_t bus_get_inherited_flags(const mixer_bus *bus);

// Also suspends or resumes the fades of the bus's volume, solo gain and outputs.
void bus_set_paused(const mixer_context *mixer, mixer_bus *bus, bool is_paused);

// Derives is_paused and is_silenced for a scene's list of `buses`. A change of solo fades over
// `fade_frames`. Returns whether any bus was paused or resumed.
bool bus_resolve_flags(const mixer_context *mixer, mixer_bus *buses, int64_t fade_frames);

#endif
