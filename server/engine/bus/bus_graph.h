// Processes a scene's buses for one block, each after the buses that feed it, and removes closed
// buses and routes. The control thread frees what is removed. Mixer thread only.
#ifndef VOLTEX_ENGINE_BUS_BUS_GRAPH_H
#define VOLTEX_ENGINE_BUS_BUS_GRAPH_H

#include "engine/core/scene_state.h"

// Leaves the scene's output in the buffer of its master bus.
void bus_graph_process(mixer_context *mixer, mixer_scene *scene);

// Advances every buffer to the next block, and removes the closed routes and buses that have become
// silent.
void bus_graph_end_block(mixer_context *mixer, mixer_scene *scene);

// Removes every bus, with its routes, inserts and meters.
void bus_graph_remove_all(mixer_context *mixer, mixer_scene *scene);

#endif
