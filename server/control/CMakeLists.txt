voltex_module(control
    SOURCES control.c
            core/async_request.c core/command_context.c  core/lookup.c
            core/name_table.c core/object.c core/pending_writes.c core/quota.c core/scene_state.c
            core/session_state.c core/volume_changes.c core/worker.c
            schedule/command_heap.c schedule/command_run.c schedule/scheduled_command.c
            schedule/scheduler.c
            recording/ref_rewriter.c recording/writer.c
            model/bus.c model/bus_removal.c model/bus_selection.c model/clip.c model/effect.c
            model/effect_input.c model/event.c model/event_instance.c model/event_trigger.c
            model/hrtf.c model/hrtf_load.c model/meter.c model/obstacle.c model/occlusion.c
            model/override.c model/shape.c model/shared_mesh.c model/snapshot.c model/sofa_process.c
            model/source_binding.c model/voice.c model/voice_position.c model/voice_selection.c
            model/voice_settings.c model/voice_start.c model/zone.c
            dispatch/command_recording.c dispatch/dispatcher.c dispatch/flush.c dispatch/idle.c
            dispatch/state_dump.c dispatch/status_timer.c
            bank/apply.c bank/bank.c bank/bank_paths.c
            bank/bus_order.c bank/loader.c bank/parser.c bank/watch_plan.c
            bank/watcher.c
            lifecycle/scene_lifecycle.c lifecycle/session_lifecycle.c
            handlers/bank.c handlers/bus.c handlers/clip.c handlers/device.c handlers/effect.c
            handlers/effect_query.c handlers/event.c handlers/find.c handlers/handlers.c
            handlers/hrtf.c handlers/listener.c handlers/meter.c handlers/obstacle.c
            handlers/push_stream.c handlers/recording.c handlers/scene.c handlers/send.c
            handlers/server.c handlers/session.c handlers/snapshot.c handlers/voice.c
            handlers/voice_explain.c handlers/voice_list.c handlers/voice_set.c handlers/zone.c
    PUBLIC voltex_protocol voltex_engine PkgConfig::uv
    PRIVATE voltex_assets voltex_child voltex_json)
target_compile_definitions(voltex_control PRIVATE SOFA_PROGRAM="voltex-sofa${CMAKE_EXECUTABLE_SUFFIX}")
add_dependencies(voltex_control voltex-sofa)
