// Forward declarations, so that control's lower layers can point to the state of higher ones.
#ifndef VOLTEX_CONTROL_CORE_TYPES_H
#define VOLTEX_CONTROL_CORE_TYPES_H

typedef struct bank_state bank_state;
typedef struct bus_state bus_state;
typedef struct clip_state clip_state;
typedef struct command_schedule command_schedule;
typedef struct effect_state effect_state;
typedef struct event_instance event_instance;
typedef struct event_state event_state;
typedef struct meter_state meter_state;
typedef struct obstacle_state obstacle_state;
typedef struct occlusion_updater occlusion_updater;
typedef struct scene_recorder scene_recorder;
typedef struct scene_state scene_state;
typedef struct scheduled_command scheduled_command;
typedef struct snapshot_override snapshot_override;
typedef struct snapshot_state snapshot_state;
typedef struct source_binding source_binding;
typedef struct start_group start_group;
typedef struct status_timer status_timer;
typedef struct voice_state voice_state;
typedef struct zone_state zone_state;

#endif
