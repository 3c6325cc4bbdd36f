voltex_module(engine
    SOURCES core/block_buffer.c core/command_queue.c core/fader.c core/listener.c
            core/load_estimator.c core/mixer_context.c
            bus/bus.c bus/bus_graph.c bus/insert.c bus/meter.c bus/route_gain.c
            voice/gain_matrix.c voice/playhead.c voice/spatial_params.c voice/voice_advance.c
            voice/voice_apply.c voice/voice_lifecycle.c voice/voice_list.c voice/voice_mix.c
            voice/voice_prefetch.c voice/voice_ramp.c
            engine.c scene.c voice_allocator.c
            commands/bus_commands.c commands/insert_commands.c commands/meter_commands.c
            commands/queries.c commands/scene_commands.c commands/voice_commands.c
    PUBLIC voltex_effects voltex_spatial)
# The loops in these files read two or three values that were just stored. Vector loads of those
# values would stall on store forwarding.
set_source_files_properties(voice/gain_matrix.c voice/voice_ramp.c
    PROPERTIES COMPILE_OPTIONS -fno-tree-vectorize)
