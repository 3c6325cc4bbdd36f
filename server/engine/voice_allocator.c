#include "engine/voice_allocator.h"

#include "engine/voice/voice_advance.h"
#include "engine/voice/voice_list.h"
#include "engine/voice/voice_mix.h"
#include "engine/voice/voice_prefetch.h"
#include "engine/voice/voice_ramp.h"

#include <string.h>

// A voice that is real or just starting is stolen by one of the same priority only if that is
// louder by this factor. Otherwise two voices of similar loudness would swap continually.
static constexpr float STEAL_HYSTERESIS = 1.25F;

// The layout of a rank.
static constexpr uint32_t SEQUENCE_BITS = 28;
static constexpr uint32_t LOUDNESS_BITS = 15;
static constexpr uint32_t PRIORITY_BIAS = 1U << 20U;

// Distances in slots that hide the memory latency: first of the voice, then of its samples.
static constexpr uint32_t VOICE_PREFETCH_DISTANCE = 12;
static constexpr uint32_t SAMPLE_PREFETCH_DISTANCE = 6;

void voice_allocator_set_budget(voice_lists *lists, uint64_t budget)
{
    lists->cost_budget = budget;
    lists->needs_rebalance |= lists->real_voices.cost > budget || voice_lists_get_shed_count(lists);
}

// Ranks order by priority, then loudness, then start sequence, with the newest voice highest. The
// high bits of a positive float have the same order as its value.
static uint64_t compute_rank(const mixer_voice *voice, bool has_hysteresis)
{
    if (voice->loudness == 0)
        return 0;
    float loudness = voice->loudness * (has_hysteresis ? STEAL_HYSTERESIS : 1);
    uint32_t bits = 0;
    memcpy(&bits, &loudness, sizeof bits);
    uint64_t rank = (uint64_t)voice->priority + PRIORITY_BIAS;
    rank = rank << LOUDNESS_BITS | bits >> (31U - LOUDNESS_BITS);
    return rank << SEQUENCE_BITS | (voice->start_sequence & ((1U << SEQUENCE_BITS) - 1));
}

static void set_rank(voice_lists *lists, const mixer_voice *voice, bool has_hysteresis)
{
    voice_list *list = voice_lists_get_list(lists, voice);
    voice_slot *slot = &list->slots[voice->slot_index];
    uint64_t rank = compute_rank(voice, has_hysteresis);
    list->audible_count += (rank != 0) - (slot->rank != 0);
    lists->needs_rebalance |= rank != slot->rank;
    slot->rank = rank;
    list->cost -= slot->cost;
    list->cost += slot->cost = rank ? voice_estimate_cost(voice) : 0;
    slot->wake_frame = voice_get_wake_frame(voice);
    if (slot->wake_frame < list->next_wake_frame)
        list->next_wake_frame = slot->wake_frame;
}

static void update_rank(mixer_context *mixer, const mixer_voice *voice)
{
    set_rank(&mixer->voices, voice, voice->is_real || voice->full_gain_frame == mixer->now);
}

// Advances the voices whose wake frame has been reached. The loop runs backward, because a voice
// that finishes is removed from the list.
static void advance_due_voices(mixer_context *mixer, voice_list *list)
{
    if (list->next_wake_frame > mixer->now)
        return;
    list->next_wake_frame = INT64_MAX;
    for (uint32_t index = list->count; index-- > 0;) {
        const voice_slot *slot = &list->slots[index];
        mixer_voice *voice = slot->voice;
        if (slot->wake_frame <= mixer->now) {
            if (voice_advance(mixer, voice))
                update_rank(mixer, voice);
        } else if (slot->wake_frame < list->next_wake_frame) {
            list->next_wake_frame = slot->wake_frame;
        }
    }
}

static void promote_voice(mixer_context *mixer, mixer_voice *voice)
{
    if (!voice_advance(mixer, voice))
        return;
    voice_lists_remove(&mixer->voices, voice);
    voice_lists_insert(&mixer->voices, voice, true);
    voice->was_stolen = false;
    voice_begin_real_ramp(mixer, voice);
    update_rank(mixer, voice);
}

static void virtualize_voice(mixer_context *mixer, mixer_voice *voice)
{
    if (!voice_advance(mixer, voice))
        return;
    voice_fade_out(mixer, voice, mixer->ramp_frames);
    voice_lists_remove(&mixer->voices, voice);
    voice_lists_insert(&mixer->voices, voice, false);
    set_rank(&mixer->voices, voice, false);
}

// For stealing, the real voices form a min-heap by rank, and the virtual voices a max-heap. These
// values of `rank_xor` select the order.
static constexpr uint64_t MIN_HEAP = 0;
static constexpr uint64_t MAX_HEAP = UINT64_MAX;

static void sift_down(voice_list *list, uint32_t index, uint64_t rank_xor)
{
    for (uint32_t child = 2 * index + 1; child < list->count; child = 2 * index + 1) {
        const voice_slot *slots = list->slots;
        child += child + 1 < list->count &&
                 (slots[child + 1].rank ^ rank_xor) < (slots[child].rank ^ rank_xor);
        if ((slots[index].rank ^ rank_xor) <= (slots[child].rank ^ rank_xor))
            return;
        voice_slot parent_slot = slots[index];
        voice_list_set_slot(list, index, slots[child]);
        voice_list_set_slot(list, child, parent_slot);
        index = child;
    }
}

static void make_heap(voice_list *list, uint64_t rank_xor)
{
    for (uint32_t index = list->count / 2; index-- > 0;)
        sift_down(list, index, rank_xor);
}

// Restores a heap whose root was removed, or to which a slot was appended.
static void repair_heap(voice_list *list, uint64_t rank_xor)
{
    for (uint32_t index = list->count ? list->count - 1 : 0; index > 0;) {
        index = (index - 1) / 2;
        sift_down(list, index, rank_xor);
    }
}

// `candidate` is the voice that will take the slot, or nullptr if the victim is shed for its cost.
static void steal_lowest_voice(mixer_context *mixer, const mixer_voice *candidate)
{
    const voice_slot *lowest = mixer->voices.real_voices.slots;
    mixer_voice *victim = lowest->voice;
    victim->was_stolen = !victim->starts_at_full_gain && lowest->rank;
    victim->was_outranked = candidate && candidate->priority > victim->priority;
    virtualize_voice(mixer, victim);
}

// Moves one voice between the lists. Returns false if no move is needed.
static bool rebalance_one_voice(mixer_context *mixer)
{
    const voice_lists *lists = &mixer->voices;
    const voice_slot *lowest = lists->real_voices.slots;
    const voice_slot *highest =
        lists->virtual_voices.audible_count ? lists->virtual_voices.slots : nullptr;
    // A shed voice becomes real again only with 1/8 of the budget free, or it would soon be shed
    // again.
    bool is_new = highest && highest->voice->starts_at_full_gain;
    uint64_t max_cost = is_new ? lists->cost_budget : lists->cost_budget - lists->cost_budget / 8;
    bool can_promote =
        highest && lists->real_voices.count < lists->max_real_voices &&
        (!lists->real_voices.count || lists->real_voices.cost + highest->cost <= max_cost);
    if (lists->real_voices.cost > lists->cost_budget && lists->real_voices.count > 1)
        steal_lowest_voice(mixer, nullptr);
    else if (can_promote)
        promote_voice(mixer, highest->voice);
    else if (highest && highest->rank > lowest->rank)
        steal_lowest_voice(mixer, highest->voice);
    else
        return false;
    return true;
}

static void steal_voices(mixer_context *mixer)
{
    voice_list *real_voices = &mixer->voices.real_voices;
    voice_list *virtual_voices = &mixer->voices.virtual_voices;
    // A voice that has ended since the block began must not cause another to be stolen.
    advance_due_voices(mixer, real_voices);
    make_heap(real_voices, MIN_HEAP);
    make_heap(virtual_voices, MAX_HEAP);
    while (rebalance_one_voice(mixer)) {
        repair_heap(real_voices, MIN_HEAP);
        repair_heap(virtual_voices, MAX_HEAP);
    }
}

void voice_allocator_rebalance(mixer_context *mixer)
{
    voice_lists *lists = &mixer->voices;
    // A command that marks no voice dirty, such as a query, must not change when voices are stolen.
    if (!mixer->dirty_voices && mixer->now != mixer->block_start)
        return;
    advance_due_voices(mixer, &lists->virtual_voices);
    bool has_started_voice = false;
    for (mixer_voice *voice = mixer->dirty_voices; voice; voice = voice->next_dirty) {
        voice->is_dirty = false;
        if (voice->state == VOICE_PLAYING && voice_advance(mixer, voice)) {
            voice_begin_ramp(mixer, voice);
            update_rank(mixer, voice);
            has_started_voice |= voice->full_gain_frame == mixer->now;
        }
    }

    // Usually every audible voice fits, and only dirty voices need to become real.
    bool has_capacity =
        lists->real_voices.count + lists->virtual_voices.audible_count <= lists->max_real_voices &&
        lists->real_voices.cost + lists->virtual_voices.cost <= lists->cost_budget;
    for (mixer_voice *voice = mixer->dirty_voices;
         has_capacity && lists->virtual_voices.audible_count && voice; voice = voice->next_dirty) {
        if (voice->state == VOICE_PLAYING && !voice->is_real && voice->loudness > 0)
            promote_voice(mixer, voice);
    }
    if (lists->needs_rebalance &&
        (lists->virtual_voices.audible_count || lists->real_voices.cost > lists->cost_budget))
        steal_voices(mixer);

    for (mixer_voice *voice = mixer->dirty_voices; has_started_voice && voice;
         voice = voice->next_dirty) {
        if (voice->state == VOICE_PLAYING && !voice->is_real &&
            voice->full_gain_frame == mixer->now)
            set_rank(lists, voice, false);
    }
    mixer->dirty_voices = nullptr;
    lists->needs_rebalance = false;
}

void voice_allocator_mix_block(mixer_context *mixer)
{
    voice_list *real_voices = &mixer->voices.real_voices;
    for (uint32_t index = real_voices->count; index-- > 0;) {
        if (index >= VOICE_PREFETCH_DISTANCE)
            voice_prefetch(real_voices->slots[index - VOICE_PREFETCH_DISTANCE].voice);
        const mixer_voice *prefetch_voice =
            real_voices
                ->slots[index >= SAMPLE_PREFETCH_DISTANCE ? index - SAMPLE_PREFETCH_DISTANCE : 0]
                .voice;

        const voice_slot *slot = &real_voices->slots[index];
        mixer_voice *voice = slot->voice;
        if (!voice_mix_block(mixer, voice, prefetch_voice) && !voice_advance(mixer, voice))
            continue;
        if (voice->loudness == 0 && (voice->ramp_end_frame <= mixer->now || voice->was_silent))
            virtualize_voice(mixer, voice);
        else if (slot->wake_frame <= mixer->now)
            update_rank(mixer, voice);
    }
    advance_due_voices(mixer, &mixer->voices.virtual_voices);
}
