// Maintains the lists of real and virtual voices, which the mixer context owns. Every playing voice
// is in exactly one of them. Mixer thread only, unless marked otherwise.
#ifndef VOLTEX_ENGINE_VOICE_VOICE_LIST_H
#define VOLTEX_ENGINE_VOICE_VOICE_LIST_H

#include "engine/voice/voice.h"

// Control thread.
void voice_lists_init(voice_lists *lists, uint32_t max_real_voices);
void voice_lists_release(voice_lists *lists);

// Appends `voice` with a rank of 0. A voice that starts to play is inserted as virtual, and
// voice_allocator_rebalance() decides whether it becomes real.
void voice_lists_insert(voice_lists *lists, mixer_voice *voice, bool is_real);

// Moves the list's last slot into the slot of `voice`.
void voice_lists_remove(voice_lists *lists, mixer_voice *voice);

// Returns the number of voices that are virtual only because of the cost budget.
uint32_t voice_lists_get_shed_count(const voice_lists *lists);

static inline voice_list *voice_lists_get_list(voice_lists *lists, const mixer_voice *voice)
{
    return voice->is_real ? &lists->real_voices : &lists->virtual_voices;
}

static inline void voice_list_set_slot(voice_list *list, uint32_t index, voice_slot slot)
{
    list->slots[index] = slot;
    slot.voice->slot_index = index;
}

#endif
