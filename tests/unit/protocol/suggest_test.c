#include "tests/unit/suite.h"

#include "protocol/json/suggest.h"
#include "protocol/support/macros.h"

static const struct {
    const char *input;
    const char *candidate;
    bool is_near;
} NAME_PAIRS[] = {
    {"fade", "mode", false},
    {"gain", "pan", false},
    {"time", "type", false},
    {"rate", "state", false},
    {"x", "q", false},
    {"id", "at", false},
    {"#1", "#2", false},
    {"volume", "value", false},
    {"voice.fade", "voice.pause", false},
    {"voice.fly", "voice.play", false},
    {"bus.add", "bus.set", false},
    {"ref_distance", "min_distance", false},
    {"", "at", false},
    {"paly", "play", true},
    {"lop", "loop", true},
    {"Q", "q", true},
    {"VOLUME", "volume", true},
    {"vol", "volume", true},
    {"attack", "attack_ms", true},
    {"maxDistance", "max_distance", true},
    {"frequnecey", "frequency", true},
    {"voice.st", "voice.set", true},
    {"vioce_play", "voice.play", true},
};

START_TEST(only_a_near_name_is_suggested)
{
    suggestion hint = {.input = NAME_PAIRS[_i].input};
    suggest_add_candidate(&hint, NAME_PAIRS[_i].candidate);
    ck_assert_pstr_eq(hint.nearest, NAME_PAIRS[_i].is_near ? NAME_PAIRS[_i].candidate : nullptr);
}

void test_suite(TCase *tests)
{
    tcase_add_loop_test(tests, only_a_near_name_is_suggested, 0, COUNT_OF(NAME_PAIRS));
}
