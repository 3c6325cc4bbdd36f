"""Events, and the bank files that define them."""

import json

import numpy as np
import pytest
from numpy.testing import assert_allclose

from support.commands import set_voice, make_command, load_clip, play_voice, stop_voice, schedule_at
from support.sound import RATE, make_noise, make_tone, measure_tone_level, encode_wav

LOAD_IMPULSE_CLIPS = [
    load_clip(name, [level]) for name, level in (("a", 0.1), ("b", 0.2), ("c", 0.4))
]
LOAD_DC_CLIP = load_clip("steady", np.full(RATE, 0.1))


def create_event(name="e", **params):
    return make_command("event.create", event=name, **params)


def trigger_event(name="e", **params):
    return make_command("event.trigger", event=name, **params)


def render_trigger_levels(render, count, *setup_commands, **params):
    rendered = render(
        [
            *LOAD_IMPULSE_CLIPS,
            *setup_commands,
            create_event(**params),
            *[trigger_event(at=index / 1000) for index in range(count)],
        ],
        count / 1000,
    )
    return rendered.left[::48]


def render_clip_indices(render, count, **params):
    levels = render_trigger_levels(render, count, clips=["a", "b", "c"], **params)
    return list(np.round(np.log2(levels / 0.1)).astype(int))


def test_a_sequence_wraps_around(render):
    assert render_clip_indices(render, 7, mode="sequence") == [0, 1, 2, 0, 1, 2, 0]


def test_a_shuffle_plays_each_clip_once_per_cycle_and_never_twice_in_a_row(render):
    indices = np.array(render_clip_indices(render, 300, mode="shuffle"))
    assert (np.sort(indices.reshape(-1, 3)) == [0, 1, 2]).all() and np.diff(indices).all()
    assert len({tuple(permutation) for permutation in indices.reshape(-1, 3)}) == 6


def test_random_choices_follow_their_weights_and_repeat_with_the_seed(render):
    clips = ["a", {"clip": "b", "weight": 3}]
    levels = render_trigger_levels(render, 1000, clips=clips)
    assert np.mean(levels > 0.15) == pytest.approx(0.75, abs=0.05)
    assert np.array_equal(
        render_trigger_levels(render, 1000, create_event("other", clip="a"), clips=clips), levels
    )
    assert not np.array_equal(render_trigger_levels(render, 1000, clips=clips, seed=1), levels)


def test_volume_and_pitch_are_drawn_from_their_ranges(render):
    levels = render_trigger_levels(render, 300, clip="a", volume=2, volume_range=[0.5, 1]) / 0.2
    assert 0.5 <= levels.min() < 0.52 and 0.98 < levels.max() <= 1
    rendered = render(
        [
            LOAD_DC_CLIP,
            create_event(clip="steady", pitch_range=[10, 16]),
            *[trigger_event(at=index / 5) for index in range(10)],
        ],
        2,
    )
    lengths = np.count_nonzero(rendered.left.reshape(10, -1), axis=1)
    assert 3000 <= lengths.min() < lengths.max() - 500 <= 4300


def test_layers_play_together_under_one_name_until_the_last_ends(render):
    rendered = render(
        [
            LOAD_DC_CLIP,
            load_clip("short", np.full(4800, 0.2)),
            create_event(mode="layers", clips=["short", {"clip": "steady", "volume": 0.5}]),
            trigger_event(voice="v"),
            set_voice("v", volume=2, at=0.05),
            make_command("voice.get", 1, voice="v", at=0.2),
            stop_voice("v", at=0.3),
        ]
    )
    assert_allclose(rendered.left[[0, 4000, 9600]], [0.25, 0.5, 0.1], atol=1e-6)
    assert rendered.result(1)["state"] == "playing" and len(rendered.left) == 0.3 * RATE + 240


def test_a_value_controls_volume_and_pitch_during_playback(render):
    rendered = render(
        [
            load_clip("engine", make_tone(500)),
            create_event(
                clip="engine",
                loop=True,
                volume_curve=[[0, 0.2], [6000, 1]],
                pitch_curve=[[1000, 1], [5000, 3]],
            ),
            trigger_event(voice="v", value=3000),
            set_voice("v", value=9000, at=0.2),
        ],
        0.4,
    )
    assert measure_tone_level(rendered.left[:9600], 1000) == pytest.approx(0.3, rel=1e-2)
    assert measure_tone_level(rendered.left[10560:], 1500) == pytest.approx(0.5, rel=1e-2)


def test_an_event_has_3d_settings_and_a_bus_that_a_trigger_can_replace(render):
    rendered = render(
        [
            *LOAD_IMPULSE_CLIPS,
            make_command("bus.create", bus="b", volume=2),
            create_event(clip="a", bus="b", min_distance=2),
            trigger_event(position=[4, 0, 0]),
            trigger_event(bus="master", pan=-1, at=1 / RATE),
        ]
    )
    assert_allclose(rendered.samples, [[0, 0.1], [0.1, 0]], atol=1e-6)


def test_triggers_during_the_cooldown_are_ignored(render):
    assert list(np.flatnonzero(render_trigger_levels(render, 10, clip="a", cooldown=0.0035))) == [
        0,
        4,
        8,
    ]


@pytest.mark.parametrize("overflow, expected", [("oldest", 6), ("newest", 3)])
def test_the_overflow_policy_selects_the_instance_to_stop(render, overflow, expected):
    rendered = render(
        [
            LOAD_DC_CLIP,
            create_event(clip="steady", max_instances=2, overflow=overflow),
            *[
                trigger_event(voice=str(index), volume=2**index, at=index / 10)
                for index in range(3)
            ],
            make_command("event.list", 1, at=0.3),
            make_command("voice.get", 2, voice="2", at=0.3),
        ],
        0.4,
    )
    assert rendered.left[-1] == pytest.approx(0.1 * expected)
    assert rendered.result(1)["events"] == [{"event": "e", "instances": 2, "subscribers": 0}]
    assert rendered.result(2)["state"] == ("playing" if overflow == "oldest" else "stopped")


def test_subscribers_get_the_value_until_they_unsubscribe(render):
    rendered = render(
        [
            create_event(),
            trigger_event(value=1),
            make_command("event.subscribe", event="e"),
            trigger_event(value=2.5, at=0.5),
            make_command("event.unsubscribe", event="e", at=0.6),
            trigger_event(value=3, at=0.7),
            make_command("event.destroy", event="e", at=0.8),
            trigger_event(at=0.9),
        ],
        status=1,
    )
    assert [message["params"] for message in rendered.messages] == [
        {"event": "e", "value": 2.5, "played": True, "clock": 0.5}
    ]
    assert 'line 8: event.trigger: this scene has no event named "e"' in rendered.errors


SAMPLES = make_noise(500)
BANK = {
    "version": 1,
    "clips": {"pas à pas": "sons\\音.wav", "other": {"path": "sons/../sons/音.wav", "id": 7}},
    "buses": {"sfx": {"volume": 0.5}, "return": {}},
    "sends": [{"bus": "sfx", "to": "return", "volume": 0.5}],
    "effects": {"twice": {"bus": "sfx", "type": "convolver", "settings": {"samples": [2]}}},
    "snapshots": {"dry": {"buses": [["return", 0]]}},
    "events": {"step": {"id": 12, "clip": "pas à pas", "bus": "sfx"}},
}
LOAD_BANK = make_command("bank.load", 1, bank="b", path="bank/bank.json")


@pytest.fixture
def save_bank(tmp_path):
    (tmp_path / "bank" / "sons").mkdir(parents=True)
    (tmp_path / "bank" / "sons" / "音.wav").write_bytes(encode_wav(SAMPLES))
    (tmp_path / "outside.wav").write_bytes(encode_wav(SAMPLES))
    (tmp_path / "bank" / "link.wav").symlink_to("../outside.wav")
    (tmp_path / "bank" / "broken.wav").write_text("not a sound")

    def write(bank=BANK, name="bank.json", newline="\n", encoding="utf-8"):
        text = bank if isinstance(bank, str) else json.dumps(bank, indent=1, ensure_ascii=False)
        (tmp_path / "bank" / name).write_bytes(text.replace("\n", newline).encode(encoding))
        return text

    return write


@pytest.mark.parametrize("text_format", [{}, {"newline": "\r\n\r\n", "encoding": "utf-8-sig"}])
def test_a_bank_defines_its_clips_mixer_graph_and_events(render, save_bank, text_format):
    save_bank(**text_format)
    rendered = render(
        [
            [LOAD_BANK, trigger_event("step")],
            make_command("snapshot.set", snapshot="dry", at=0.1),
            trigger_event(12, at=0.2),
            play_voice(7, at=0.3),
        ]
    )
    assert rendered.result(1) == {"clips": 2, "events": 1}
    for start, gain in (0, 1.5), (9600, 1), (14400, 1):
        assert_allclose(rendered.left[start : start + 500], gain * SAMPLES, atol=1e-6)


def test_a_bank_unloads_as_a_unit_while_its_voices_keep_playing(render, save_bank):
    save_bank()
    rendered = render(
        [
            LOAD_BANK,
            play_voice("other"),
            make_command("bank.unload", bank="b"),
            make_command("event.list", 2),
            make_command("bus.list", 3),
            make_command("server.stats", 4, at=1),
        ]
    )
    assert_allclose(rendered.left[:500], SAMPLES, atol=1e-6)
    assert rendered.result(2)["events"] == [] and len(rendered.result(3)["buses"]) == 1
    assert rendered.result(4)["memory_bytes"] == 0


def test_a_lazy_bank_loads_a_clip_on_its_first_use(render, save_bank):
    save_bank({**BANK, "lazy": True})
    queries = [make_command("clip.get", name, clip=name, at=0.2) for name in BANK["clips"]]
    rendered = render([LOAD_BANK, trigger_event("step", at=0.1), *queries])
    assert [rendered.result(name)["state"] for name in BANK["clips"]] == ["loaded", "unloaded"]
    assert_allclose(rendered.left[4800:5300], 1.5 * SAMPLES, atol=1e-6)


def make_bank_with(section, name, value):
    return {**BANK, section: {**BANK[section], name: value}}


INVALID_BANKS = [
    *[
        (make_bank_with("clips", "x", path), '"x"', "leaves the bank's directory")
        for path in (
            "../outside.wav",
            "..\\outside.wav",
            "sons/../../outside.wav",
            "/etc/hostname",
            "C:\\a.wav",
            "\\\\server\\a.wav",
            "link.wav",
        )
    ],
    (make_bank_with("clips", "x", "missing.wav"), '"x"', "missing.wav"),
    (make_bank_with("clips", "x", "broken.wav"), '"x"', "broken.wav"),
    (
        make_bank_with("clips", "x", {"path": "sons/音.wav", "id": 7}),
        '"id": 7\n  }\n }',
        'that of "other"',
    ),
    (
        make_bank_with("events", "x", {"clip": "other", "volum": 1}),
        '"volum"',
        'did you mean "volume"',
    ),
    (make_bank_with("events", "x", {"clip": "nope"}), '"nope"', 'no clip named "nope"'),
    (make_bank_with("events", "x", {"bus": "nope"}), '"nope"', 'no bus named "nope"'),
    (
        make_bank_with("events", "x", {"pitch_range": [2, 1]}),
        '"pitch_range"',
        "the minimum and the maximum",
    ),
    (make_bank_with("buses", "sfx", {"volume": 9, "parent": "sfx"}), '"parent"', "cycle"),
    (
        make_bank_with("effects", "x", {"bus": "sfx", "type": "flanger"}),
        '"type": "flanger"',
        "one of eq",
    ),
    ({**BANK, "version": 2}, '"version"', "only version 1"),
    ({**BANK, "evnts": {}}, '"evnts"', 'did you mean "events"'),
    ('{"version": 1,\n"clips": {"a": "x",\n"a": "y"}}', '"a": "y"', "given twice"),
    ('{"version": 1,\n"clips": {}\n"events": {}}', '"events"', "syntax"),
]


@pytest.mark.parametrize("bank, error_location, expected_message", INVALID_BANKS)
def test_an_invalid_bank_reports_its_line_and_the_previous_version_stays_loaded(
    render, save_bank, bank, error_location, expected_message
):
    save_bank()
    text = save_bank(bank, "edit.json")
    line = text[: text.index(error_location)].count("\n") + 1
    rendered = render(
        [
            LOAD_BANK,
            make_command("bank.load", bank="b", path="bank/edit.json"),
            trigger_event("step"),
        ],
        status=1,
    )
    assert (
        "edit.json: " in rendered.errors and f"line {line}" in rendered.errors.split("edit.json")[1]
    )
    assert expected_message in rendered.errors
    assert_allclose(rendered.left[:500], 1.5 * SAMPLES, atol=1e-6)


def test_a_utf_16_bank_reports_its_encoding(render, save_bank):
    save_bank(encoding="utf-16")
    assert "UTF-16" in render([LOAD_BANK], status=1).errors


def test_a_bank_cannot_take_the_name_of_another_clip(render, save_bank):
    save_bank()
    rendered = render(
        [load_clip("other", [0.5]), LOAD_BANK, play_voice("other"), make_command("bus.list", 2)],
        status=1,
    )
    assert "another clip has the name other" in rendered.errors
    assert list(rendered.left) == [0.5] and len(rendered.result(2)["buses"]) == 1


@pytest.mark.parametrize(
    "stop_command",
    [
        stop_voice("first"),
        make_command("voice.stop", all=True),
        make_command("voice.stop", clip="steady"),
        make_command("voice.stop", all=True, fade=0.01),
        play_voice("a", "first"),
    ],
)
@pytest.mark.parametrize("at", [0, 0.1])
def test_any_stop_frees_the_instance_slot_on_its_frame(render, stop_command, at):
    rendered = render(
        [
            *LOAD_IMPULSE_CLIPS,
            LOAD_DC_CLIP,
            create_event(clip="steady", max_instances=1, overflow="newest"),
            trigger_event(voice="first"),
            schedule_at(stop_command, at),
            trigger_event(volume=2, at=at),
        ],
        0.2,
    )
    assert rendered.left[-1] == pytest.approx(0.2)


def test_an_instance_keeps_its_slot_while_any_layer_is_playing(render):
    rendered = render(
        [
            LOAD_DC_CLIP,
            load_clip("other", np.full(RATE, 0.2)),
            create_event(
                clips=["steady", "other"], mode="layers", max_instances=1, overflow="newest"
            ),
            trigger_event(),
            make_command("voice.stop", clip="steady", at=0.1),
            trigger_event(at=0.1),
        ],
        0.2,
    )
    assert rendered.left[-1] == pytest.approx(0.2)


@pytest.mark.parametrize(
    "layers", [["steady", "short"], ["short", "steady"], ["short", "short", "steady"]]
)
def test_voice_list_preserves_the_name_of_a_layered_event(render, layers):
    rendered = render(
        [
            LOAD_DC_CLIP,
            load_clip("short", np.full(4800, 0.2)),
            create_event(clips=layers, mode="layers"),
            trigger_event(voice="v"),
            make_command("voice.list", at=0.05),
            make_command("voice.get", 1, voice="v", at=0.3),
            set_voice("v", volume=2, at=0.3),
            play_voice("short", "next", at=1.5),
        ],
        2,
    )
    assert rendered.result(1)["state"] == "playing"
    assert rendered.left[RATE // 2] == pytest.approx(0.2)
