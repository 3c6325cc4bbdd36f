#include "base/layout.h"

#include "base/speaker.h"

#include <string.h>

static constexpr uint32_t SPEAKERS_TOP_FRONT =
    SPEAKER_BIT(SPEAKER_AT_TOP_FRONT_LEFT) | SPEAKER_BIT(SPEAKER_AT_TOP_FRONT_RIGHT);

const speaker_layout speaker_layouts[] = {
    {"7.1.2", SPEAKERS_5_1 | SPEAKERS_SIDE | SPEAKERS_TOP_FRONT, 10, false},
    {"7.1", SPEAKERS_5_1 | SPEAKERS_SIDE, 8, false},
    {"5.1.2", SPEAKERS_5_1 | SPEAKERS_TOP_FRONT, 8, false},
    {"6.1", SPEAKERS_6_1, 7, false},
    {"5.1", SPEAKERS_5_1, 6, false},
    {"quad", SPEAKERS_QUAD, 4, false},
    {"stereo", SPEAKERS_STEREO, 2, false},
    {"mono", SPEAKERS_MONO, 1, false},
    {"headphones", SPEAKERS_STEREO, 2, true},
    {0},
};

const speaker_layout *layout_find_by_name(const char *name)
{
    for (const speaker_layout *layout = speaker_layouts; layout->name; layout++) {
        if (strcmp(layout->name, name) == 0)
            return layout;
    }
    return nullptr;
}

// Moves a single surround pair from the sides to the back, which keeps the channel order unless
// there is a back centre.
static uint32_t normalize_surround_pair(uint32_t speakers)
{
    uint32_t surround_mask = SPEAKERS_BACK | SPEAKERS_SIDE | SPEAKER_BIT(SPEAKER_AT_BACK_CENTRE);
    return (speakers & surround_mask) == SPEAKERS_SIDE ? speakers ^ (SPEAKERS_BACK | SPEAKERS_SIDE)
                                                       : speakers;
}

const speaker_layout *layout_find_by_speakers(uint32_t speakers)
{
    speakers = normalize_surround_pair(speakers);
    for (const speaker_layout *layout = speaker_layouts; layout->name; layout++) {
        if (layout->speakers == speakers && !layout->is_binaural)
            return layout;
    }
    return nullptr;
}
