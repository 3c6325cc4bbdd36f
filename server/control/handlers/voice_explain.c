// voice.explain, which reports each gain on a voice and the main cause of any silence.
#include "base/memory.h"
#include "control/handlers/handlers.h"
#include "control/model/bus.h"
#include "control/model/voice_selection.h"

#include <ctype.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

static constexpr int MAX_BUS_COUNT = 32;
static constexpr int VERDICT_SIZE = 512;

// -60 dB
static constexpr float MIN_AUDIBLE_GAIN = 0.001F;

// The verdict names a loss of 3 dB or more.
static constexpr float MAX_NAMED_GAIN = 0.708F;

typedef struct voice_explanation {
    pending_request request;
    const voice_state *voice; // freed only after the mixer commands that refer to it
    msg_voice_explain_result result;
    msg_bus_gain buses[MAX_BUS_COUNT];
    char bus_verdict[VERDICT_SIZE]; // for the first bus that silences the voice, or empty
    float lowest_gain;
    object_description lowest_gain_cause;
    char loss_verdict[VERDICT_SIZE];
} voice_explanation;

// Returns the first cause, in the order in which a programmer would check them, or nullptr.
static const char *find_suspension_cause(const voice_report *report)
{
    if (report->is_finished)
        return "It has finished.";
    if (report->is_paused_by_bus)
        return "One of its buses is paused.";
    if (report->is_paused)
        return "It is paused.";
    if (!report->is_due)
        return "It is scheduled, and is not due yet.";
    if (!report->is_ready)
        return "It waits for its clip to load.";
    return report->is_underrun ? "Its samples have run out, and it waits for more." : nullptr;
}

static const char *find_silence_cause(const spatial_params *spatial)
{
    if (spatial->volume == 0)
        return "Its volume is 0.";
    if (spatial->pan_level == 1 && spatial->distance_gain == 0)
        return "It is out of range.";
    if (spatial->pan_level == 1 && spatial->cone_gain == 0)
        return "The listener is outside its cone.";
    return spatial->occlusion_gain * spatial->obstruction_gain == 0 ? "An obstacle blocks it."
                                                                    : nullptr;
}

static const char *find_virtualization_cause(const voice_report *report)
{
    if (!report->is_virtual)
        return nullptr;
    if (!report->was_stolen)
        return "It is virtual: every mixed voice is at least as important. Raise its priority or "
               "--max-voices.";
    return report->was_outranked
               ? "It was stolen by a voice of higher priority, as --max-voices was reached."
               : "It was stolen by a louder or newer voice, as --max-voices was reached.";
}

static void compare_loss(voice_explanation *self, float gain, const char *cause)
{
    if (gain >= self->lowest_gain)
        return;
    self->lowest_gain = gain;
    snprintf(self->lowest_gain_cause.text, sizeof self->lowest_gain_cause.text, "%s", cause);
}

static void compare_voice_losses(voice_explanation *self, const spatial_params *spatial)
{
    self->lowest_gain = MAX_NAMED_GAIN;
    compare_loss(self, spatial->volume, "its volume");
    compare_loss(self, 1 + (spatial->distance_gain - 1) * spatial->pan_level, "distance");
    compare_loss(self, 1 + (spatial->cone_gain - 1) * spatial->pan_level, "its cone");
    // An obstacle's loss is split into occlusion and obstruction, so their product is one cause.
    bool has_obstacle = self->voice->occlusion > 0 || self->voice->obstruction > 0;
    if (has_obstacle)
        compare_loss(self, spatial->occlusion_gain * spatial->obstruction_gain, "an obstacle");
    compare_loss(self, spatial->occlusion_gain, "occlusion");
    compare_loss(self, spatial->obstruction_gain, "obstruction");
}

static void list_buses(voice_explanation *self, const voice_report *report)
{
    msg_voice_explain_result *result = &self->result;
    scene_state *scene = self->voice->scene;
    result->buses.items = self->buses;
    for (bus_state *bus = self->voice->bus; bus; bus = bus->parent) {
        float own_gain = volume_settings_get_gain(&bus->volume);
        bool is_silenced = bus == self->voice->bus && report->is_silenced_by_solo;
        msg_bus_gain *entry = &self->buses[result->buses.count++];
        *entry = (msg_bus_gain){MSG_BUS_GAIN_ALL_FIELDS,
                                object_get_ref(&scene->names, &bus->header, self->request.session),
                                is_silenced ? 0 : own_gain};
        result->gain *= entry->gain;
        object_description bus_name = bus_describe(bus);
        compare_loss(self, entry->gain, bus_name.text);
        const char *cause = bus->volume.is_muted ? "is muted" : "has a volume of 0";
        if (entry->gain == 0 && !*self->bus_verdict)
            snprintf(self->bus_verdict, VERDICT_SIZE, "%c%s %s.", toupper(bus_name.text[0]),
                     bus_name.text + 1, own_gain == 0 ? cause : "is silenced by another's solo");
    }
    result->scene_gain = volume_settings_get_gain(&scene->volume);
    result->master_gain = volume_settings_get_gain(&scene->control->volume);
    result->gain *= result->scene_gain * result->master_gain;
    compare_loss(self, result->scene_gain, "the scene's volume");
    compare_loss(self, result->master_gain, "the master volume");
}

static const char *describe_largest_loss(voice_explanation *self)
{
    const char *state = self->result.gain < MIN_AUDIBLE_GAIN
                            ? "It is mixed, but more than 60 dB down"
                            : "It is heard";
    if (!*self->lowest_gain_cause.text)
        snprintf(self->loss_verdict, VERDICT_SIZE, "%s.", state);
    else
        snprintf(self->loss_verdict, VERDICT_SIZE, "%s; its largest loss is %.0f dB, from %s.",
                 state, -20 * log10f(self->lowest_gain), self->lowest_gain_cause.text);
    return self->loss_verdict;
}

static const char *get_verdict(voice_explanation *self, const voice_report *report)
{
    const msg_voice_explain_result *result = &self->result;
    const char *const causes[] = {
        find_suspension_cause(report),
        find_silence_cause(&report->spatial),
        find_virtualization_cause(report),
        *self->bus_verdict ? self->bus_verdict : nullptr,
        result->scene_gain == 0 ? "The scene is muted, or its volume is 0." : nullptr,
        result->master_gain == 0 ? "The master volume is muted, or is 0." : nullptr};
    for (size_t index = 0; index < COUNT_OF(causes); index++) {
        if (causes[index])
            return causes[index];
    }
    return describe_largest_loss(self);
}

static void reply_with_explanation(void *user, const voice_report *report)
{
    voice_explanation *self = user;
    const spatial_params *spatial = &report->spatial;
    self->result =
        (msg_voice_explain_result){.present = MSG_VOICE_EXPLAIN_RESULT_VERDICT,
                                   .voice_status = voice_make_status(self->voice, report)};
    if (self->voice && !report->is_finished && !self->voice->is_finished &&
        self->voice->scene->engine_scene) {
        self->result.present = MSG_VOICE_EXPLAIN_RESULT_ALL_FIELDS;
        self->result.stolen = report->was_stolen;
        self->result.volume = spatial->volume;
        self->result.distance = spatial->distance;
        self->result.distance_gain = spatial->distance_gain;
        self->result.cone_gain = spatial->cone_gain;
        self->result.occlusion_gain = spatial->occlusion_gain;
        self->result.obstruction_gain = spatial->obstruction_gain;
        self->result.high_gain = spatial->shared_high_gain * spatial->direct_high_gain;
        self->result.reverb_gain = spatial->reverb_gain;
        self->result.doppler = spatial->doppler;
        self->result.gain = spatial_params_get_gain(spatial);
        compare_voice_losses(self, spatial);
        list_buses(self, report);
    }
    self->result.verdict = get_verdict(self, report);
    request_reply(&self->request, &self->result);
    free(self);
}

bool handle_voice_explain(command_context *context, const msg_voice_explain *params)
{
    voice_selection selection;
    if (!selection_init_voice(context, &params->voice, &selection))
        return false;
    voice_explanation *explanation = memory_allocate(1, sizeof *explanation);
    explanation->request = context_defer_reply(context);
    explanation->voice = selection.voice;
    selection_query(context, &selection, reply_with_explanation, explanation);
    return true;
}
