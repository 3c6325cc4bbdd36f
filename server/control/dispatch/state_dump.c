#include "control/dispatch/state_dump.h"

#include "base/memory.h"
#include "base/samples.h"
#include "control/core/clip_state.h"
#include "control/model/bus.h"
#include "control/model/effect.h"
#include "control/model/effect_input.h"
#include "control/model/event.h"
#include "control/model/event_instance.h"
#include "control/model/override.h"
#include "control/model/source_binding.h"
#include "control/model/voice.h"
#include "control/model/voice_settings.h"
#include "control/model/zone.h"
#include "control/recording/ref_rewriter.h"
#include "control/recording/writer.h"
#include "engine/include/queries.h"
#include "protocol/reflect.h"

#include <stdlib.h>

static void write_line(scene_state *scene, uint16_t opcode, const void *params)
{
    recorder_write(scene, nullptr, opcode, params);
}

static msg_bus_choice make_bus_choice(bus_state *bus, voice_state *voice)
{
    if (voice)
        return (msg_bus_choice){MSG_BUS_CHOICE_VOICE,
                                .voice = recorder_get_ref(bus->scene, &voice->header)};
    return (msg_bus_choice){MSG_BUS_CHOICE_BUS, .bus = recorder_get_ref(bus->scene, &bus->header)};
}

static void write_bus(bus_state *self)
{
    msg_bus_set set = {MSG_BUS_SET_BUS,
                       recorder_get_ref(self->scene, &self->header),
                       0,
                       {MSG_BUS_SETTINGS_ALL_FIELDS & ~MSG_BUS_SETTINGS_PARENT,
                        .volume = self->volume.volume, .mute = self->volume.is_muted,
                        .solo = self->flags & BUS_FLAG_SOLO,
                        .paused = self->flags & BUS_FLAG_PAUSED}};
    if (self->parent)
        write_line(
            self->scene, OP_BUS_CREATE,
            &(msg_bus_create){MSG_BUS_CREATE_BUS,
                              set.bus,
                              0,
                              {MSG_BUS_SETTINGS_PARENT,
                               .parent = recorder_get_ref(self->scene, &self->parent->header)}});
    write_line(self->scene, OP_BUS_SET, &set);
}

// A convolver stores its kernel only as an impulse response, which is written as a clip. A clip has
// too few channels for the top pair of 7.1.2, which is copied from the front pair on loading.
static msg_ref write_kernel(const effect_state *self)
{
    const impulse_response *kernel = effect_get_impulse_response(self->processor);
    if (!kernel || !kernel->frames)
        return (msg_ref){};
    pcm_data pcm = {.frames = kernel->frames,
                    .rate = self->scene->control->rate,
                    .channels = MIN(kernel->channels, PCM_MAX_CHANNELS),
                    .format = PCM_F32};
    for (uint32_t channel = 0; channel < pcm.channels; channel++)
        pcm.planes[channel] = kernel->samples + (size_t)channel * kernel->frames;
    samples_get_default_speakers(pcm.speakers, pcm.channels);
    return (msg_ref){.name = recorder_write_sound(self->scene, &pcm)};
}

static void write_effect(effect_state *self, msg_bus_choice host)
{
    msg_effect_add add = {.present =
                              MSG_EFFECT_ADD_EFFECT | MSG_EFFECT_ADD_TYPE | MSG_EFFECT_ADD_ENABLED,
                          .effect = recorder_get_ref(self->scene, &self->header),
                          .bus_choice = host,
                          .type = effect_type_get_name(self->type),
                          .enabled = self->is_enabled};
    const msg_type *type = effect_type_get_settings_type(self->type);
    uint64_t *settings = effect_values_set(
        self->type,
        self->base_settings ? self->base_settings : effect_get_pending_settings(self->processor),
        &add.effect_values);
    for (uint64_t refs = type->ref_mask; refs;) {
        const msg_field *field = reflect_pop_field(type, &refs);
        msg_ref *ref = (msg_ref *)reflect_get_field_address(settings, field);
        if (field->object_type == MSG_OBJECT_CLIP)
            *ref = write_kernel(self);
        else if (self->sidechain)
            *ref = recorder_get_ref(self->scene, &self->sidechain->header);
        *settings |= ref->name ? reflect_get_bit(type, field) : 0;
    }
    write_line(self->scene, OP_EFFECT_ADD, &add);
}

// `voice` is nullptr unless `bus` is that voice's strip.
static void write_sends_and_effects(bus_state *bus, voice_state *voice)
{
    for (const send_state *send = bus->sends; send; send = send->next_out)
        write_line(bus->scene, OP_SEND_SET,
                   &(msg_send_set){MSG_SEND_SET_ALL_FIELDS, make_bus_choice(bus, voice),
                                   recorder_get_ref(bus->scene, &send->to->header), send->volume,
                                   send->is_pre_fader, 0});
    for (effect_state *effect = bus->effects; effect; effect = effect->next)
        write_effect(effect, make_bus_choice(bus, voice));
}

static void write_snapshot(snapshot_state *self)
{
    scene_state *scene = self->scene;
    size_t value_count = 0;
    for (const snapshot_override *value = self->overrides; value; value = value->next_in_snapshot)
        value_count++;
    msg_bus_value *buses = memory_allocate(value_count, sizeof *buses);
    msg_effect_value *effects = memory_allocate(value_count, sizeof *effects);
    msg_snapshot_create create = {MSG_SNAPSHOT_CREATE_ALL_FIELDS,
                                  recorder_get_ref(scene, &self->header),
                                  {buses, 0},
                                  {effects, 0}};
    for (const snapshot_override *override = self->overrides; override;
         override = override->next_in_snapshot) {
        if (override->bus) {
            buses[create.buses.count++] =
                (msg_bus_value){MSG_BUS_VALUE_ALL_FIELDS,
                                recorder_get_ref(scene, &override->bus->header), override->volume};
        } else if (!override->effect->bus->is_strip) { // voices are written after snapshots
            msg_effect_value *value = &effects[create.effects.count++];
            *value = (msg_effect_value){MSG_EFFECT_VALUE_EFFECT |
                                            (override->has_enabled ? MSG_EFFECT_VALUE_ENABLED : 0),
                                        recorder_get_ref(scene, &override->effect->header),
                                        .enabled = override->is_enabled};
            if (override->settings)
                effect_values_set(override->effect->type, override->settings,
                                  &value->effect_values);
        }
    }
    write_line(scene, OP_SNAPSHOT_CREATE, &create);
    write_line(scene, OP_SNAPSHOT_SET,
               &(msg_snapshot_set){MSG_SNAPSHOT_SET_ALL_FIELDS, create.snapshot, self->weight, 0});
    free(buses);
    free(effects);
}

static void write_listener(scene_state *scene)
{
    const listener_state *listener = &scene->listener;
    uint64_t omitted_fields = MSG_LISTENER_SET_UP | MSG_LISTENER_SET_ROTATION |
                              (scene->reverb_bus ? 0 : MSG_LISTENER_SET_REVERB_BUS);
    msg_listener_set set = {.present = MSG_LISTENER_SET_ALL_FIELDS & ~omitted_fields,
                            .doppler_level = listener->doppler_level,
                            .speed_of_sound = listener->speed_of_sound,
                            .hrtf = listener->is_binaural,
                            .reverb_bus = scene->reverb_bus
                                              ? recorder_get_ref(scene, &scene->reverb_bus->header)
                                              : (msg_ref){},
                            .reverb_level = scene->reverb_level};
    vec3_store(listener->position, set.position);
    vec3_store(listener->forward, set.forward);
    vec3_store(listener->right, set.right);
    vec3_store(listener->velocity, set.velocity);
    write_line(scene, OP_LISTENER_SET, &set);
    write_line(scene, OP_SCENE_SET,
               &(msg_scene_set){MSG_SCENE_SET_ALL_FIELDS, scene->volume.volume,
                                scene->volume.is_muted, 0});
    if (scene->custom_hrtf_table)
        write_line(
            scene, OP_RECORDING_HEAD,
            &(msg_recording_head){MSG_RECORDING_HEAD_DATA,
                                  {(const uint8_t *)scene->custom_hrtf_table, sizeof(hrtf_table)}});
}

static void write_start(voice_state *self, msg_ref name, const msg_voice_settings *settings)
{
    scene_state *scene = self->scene;
    const clip_state *clip = self->clip;
    short_name clip_name = recorder_get_clip_name(clip);
    msg_ref clip_ref = {.name = clip_name.text};
    if (clip->push_ring) {
        float rate = (float)clip->pcm.rate;
        write_line(scene, OP_VOICE_OPEN,
                   &(msg_voice_open){MSG_VOICE_OPEN_ALL_FIELDS, name,
                                     clip->pcm.format == PCM_S16 ? MSG_SAMPLE_FORMAT_S16
                                                                 : MSG_SAMPLE_FORMAT_F32,
                                     clip->pcm.rate, clip->pcm.channels, 60,
                                     (float)clip->prebuffer_frames / rate, *settings});
    } else if (self->instance &&
               self->instance->event) { // as a trigger, so that "value" keeps its curves
        write_line(scene, OP_EVENT_TRIGGER,
                   &(msg_event_trigger){MSG_EVENT_TRIGGER_ALL_FIELDS,
                                        recorder_get_ref(scene, &self->instance->event->header),
                                        name, self->instance->value, 0, *settings});
        if (!self->next_layer)
            write_line(scene, OP_VOICE_SET,
                       &(msg_voice_set){MSG_VOICE_SET_VOICE | MSG_VOICE_SET_CLIP,
                                        name,
                                        clip_ref,
                                        0,
                                        {MSG_VOICE_SETTINGS_START, .start = settings->start},
                                        0});
    } else {
        write_line(scene, OP_VOICE_PLAY,
                   &(msg_voice_play){MSG_VOICE_PLAY_ALL_FIELDS, clip_ref, name, 0, *settings});
    }
}

// An event's first layer stands for the instance.
static bool is_voice_written(const voice_state *voice, const voice_report *report)
{
    return voice->scene->recorder && !report->is_finished && !voice->is_finished &&
           (!voice->instance || voice->instance->layers == voice);
}

static void write_voice(void *user, const voice_report *report)
{
    voice_state *self = user;
    scene_state *scene = self->scene;
    if (!is_voice_written(self, report))
        return;
    msg_curve_point curve[VOICE_MAX_CURVE_POINTS];
    msg_voice_settings settings = voice_settings_from_report(report, curve);
    settings.bus = recorder_get_ref(scene, &self->bus->header);
    msg_ref name = recorder_get_ref(scene, &self->header);
    write_start(self, name, &settings);
    write_line(scene, OP_RECORDING_SHADOW,
               &(msg_recording_shadow){MSG_RECORDING_SHADOW_ALL_FIELDS, name, self->occlusion,
                                       self->obstruction, 0});
    if (report->stop_frames < INT64_MAX)
        write_line(scene, OP_VOICE_STOP,
                   &(msg_voice_stop){
                       MSG_VOICE_STOP_FADE,
                       {MSG_VOICE_CHOICE_VOICE, .voice = name},
                       (float)control_frames_to_seconds(scene->control, report->stop_frames)});
    if (report->is_paused_itself)
        write_line(scene, OP_VOICE_PAUSE,
                   &(msg_voice_pause){.voice_choice = {MSG_VOICE_CHOICE_VOICE, .voice = name}});
    if (self->strip)
        write_sends_and_effects(self->strip, self);
}

// The replay starts the voice on the frame of the later recording.hold that unblocks it.
static void write_waiting_voice(void *user, const voice_report *report)
{
    voice_state *voice = user;
    write_voice(voice, report);
    if (is_voice_written(voice, report))
        write_line(voice->scene, OP_RECORDING_HOLD,
                   &(msg_recording_hold){MSG_RECORDING_HOLD_VOICE | MSG_RECORDING_HOLD_ON,
                                         recorder_get_ref(voice->scene, &voice->header),
                                         .on = true});
}

static void write_zones(scene_state *scene)
{
    for (zone_state *zone_entry = scene->zones ? scene->zones->prev : nullptr; zone_entry;
         zone_entry = zone_entry == scene->zones ? nullptr : zone_entry->prev) {
        msg_zone_add add = {MSG_ZONE_ADD_ZONE,
                            recorder_get_ref(scene, &zone_entry->header),
                            shape_to_message(&zone_entry->shape),
                            {MSG_ZONE_SETTINGS_LEVEL | MSG_ZONE_SETTINGS_BLEND,
                             .level = zone_entry->level, .blend = zone_entry->blend_distance}};
        if (zone_entry->reverb_bus) {
            add.zone_settings.present |= MSG_ZONE_SETTINGS_BUS;
            add.zone_settings.bus = recorder_get_ref(scene, &zone_entry->reverb_bus->header);
        }
        recorder_write(scene, nullptr, OP_ZONE_ADD, &add);
    }
}

void state_dump_write(command_context *context)
{
    scene_state *scene = context->scene;
    for (clip_state *clip = scene->clips; clip; clip = clip->next) {
        if (clip->stage == CLIP_READY)
            recorder_write_clip(clip);
    }
    for (bus_state *bus = scene->master; bus; bus = bus_get_next(bus, scene->master)) {
        if (!bus->is_strip)
            write_bus(bus);
    }
    for (bus_state *bus = scene->master; bus; bus = bus_get_next(bus, scene->master)) {
        if (!bus->is_strip)
            write_sends_and_effects(bus, nullptr);
    }
    for (snapshot_state *snapshot = scene->snapshots; snapshot; snapshot = snapshot->next)
        write_snapshot(snapshot);
    for (event_state *event = scene->events; event; event = event->next) {
        msg_event_create create = *event_get_params(event);
        create.event = recorder_get_ref(scene, &event->header);
        recorder_write(scene, event->header.creator, OP_EVENT_CREATE, &create);
    }
    write_listener(scene);
    write_zones(scene);
    for (voice_state *voice = scene->voices; voice; voice = voice->next) {
        if (voice->clip->stage == CLIP_READY)
            recorder_write_clip(voice->clip);
        bool is_waiting = source_binding_is_waiting(voice);
        if (is_waiting && (!voice->instance || voice->instance->layers == voice))
            object_ensure_name(&scene->names,
                               &voice->header); // only named voices record unblocking
        mixer_voice_query(context->control->engine, DUE_NOW, voice->engine_voice,
                          is_waiting ? write_waiting_voice : write_voice, voice);
    }
}
