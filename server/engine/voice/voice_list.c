#include "engine/voice/voice_list.h"

#include "base/memory.h"

#include <stdlib.h>

void voice_lists_init(voice_lists *lists, uint32_t max_real_voices)
{
    *lists = (voice_lists){.max_real_voices = max_real_voices};
    lists->real_voices.slots = memory_allocate(max_real_voices, sizeof(voice_slot));
    lists->virtual_voices.slots = memory_allocate(ENGINE_MAX_VOICES, sizeof(voice_slot));
}

void voice_lists_release(voice_lists *lists)
{
    free(lists->real_voices.slots);
    free(lists->virtual_voices.slots);
}

void voice_lists_insert(voice_lists *lists, mixer_voice *voice, bool is_real)
{
    voice->is_real = is_real;
    lists->change_count++;
    voice_list *list = voice_lists_get_list(lists, voice);
    voice_list_set_slot(list, list->count++, (voice_slot){.wake_frame = INT64_MAX, .voice = voice});
}

void voice_lists_remove(voice_lists *lists, mixer_voice *voice)
{
    voice_list *list = voice_lists_get_list(lists, voice);
    list->audible_count -= list->slots[voice->slot_index].rank != 0;
    list->cost -= list->slots[voice->slot_index].cost;
    voice_list_set_slot(list, voice->slot_index, list->slots[--list->count]);
    lists->needs_rebalance |= voice->is_real;
    voice->is_real = false;
    lists->change_count++;
}

uint32_t voice_lists_get_shed_count(const voice_lists *lists)
{
    uint32_t free_slot_count = lists->max_real_voices - lists->real_voices.count;
    return MIN(lists->virtual_voices.audible_count, free_slot_count);
}
