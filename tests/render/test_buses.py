"""The bus tree: levels, solo, pause, sends, snapshots, and changes that must not click."""

import numpy as np
import pytest
from numpy.testing import assert_allclose

from support.commands import (
    add_effect,
    create_bus,
    set_voice,
    make_command,
    load_clip,
    play_voice,
    set_bus,
    schedule_at,
)
from support.sound import (
    CLICK_LIMIT_DB,
    RATE,
    measure_click_db,
    to_db,
    make_noise,
    make_tone,
    measure_tone_level,
)

DC_SAMPLES = np.full(100, 0.01)
# The voice on each bus has a distinct power-of-two volume, so the sum identifies the audible buses.
BUS_TREE_SETUP = [
    load_clip("c", DC_SAMPLES),
    create_bus("sfx"),
    create_bus("guns", parent="sfx"),
    create_bus("music"),
    *[
        play_voice("c", name, loop=True, bus=name, volume=2**index)
        for index, name in enumerate(["master", "sfx", "guns", "music"])
    ],
]


def set_send(to, **params):
    return make_command("send.set", to=to, **params)


def measure_level(render, *commands):
    samples = render([*BUS_TREE_SETUP, *commands], 0.02).left
    assert_allclose(samples, samples[0], atol=1e-7)
    return pytest.approx(samples[0] / 0.01, rel=1e-5, abs=1e-6)


def test_volumes_multiply_up_the_tree_from_the_first_frame(render):
    assert measure_level(
        render, set_bus("guns", volume=0.5), set_bus("sfx", volume=3), set_bus("master", volume=2)
    ) == 2 * (1 + 3 * (2 + 0.5 * 4) + 8)


def test_the_master_volume_applies_to_every_scene(render):
    assert (
        measure_level(
            render,
            make_command("scene.set", volume=0.5),
            make_command("scene.open", scene="other"),
            load_clip("c", DC_SAMPLES),
            play_voice("c", loop=True),
            make_command("device.volume", volume=2),
        )
        == 17
    )
    assert measure_level(render, make_command("device.volume", mute=True)) == 0


@pytest.mark.parametrize(
    "commands, expected",
    [
        ([set_bus("sfx", mute=True)], 1 + 8),
        ([set_bus("sfx", solo=True)], 2 + 4),
        ([set_bus("guns", solo=True)], 4),
        ([set_bus("guns", solo=True), set_bus("music", solo=True)], 4 + 8),
        ([set_bus("guns", solo=True), set_bus("guns", solo=False)], 15),
        ([set_bus("guns", solo=True), create_bus("new"), play_voice("c", loop=True, bus="new")], 4),
        ([set_bus("sfx", paused=True)], 1 + 8),
        ([set_bus("sfx", mute=True), set_bus("guns", parent="music")], 1 + 4 + 8),
        ([set_bus("sfx", mute=True), make_command("bus.remove", bus="sfx")], 15),
        ([set_bus("music", mute=True), set_voice("guns", bus="music")], 1 + 2),
    ],
)
def test_mute_solo_pause_and_rerouting_select_the_audible_buses(render, commands, expected):
    assert measure_level(render, *commands) == expected


@pytest.mark.parametrize(
    "commands, level_change",
    [
        ([set_send("return", bus="guns", volume=0.5), set_bus("guns", volume=0.5)], 1 - 2),
        ([set_send("return", bus="guns", pre_fader=True), set_bus("guns", mute=True)], 4 - 4),
        ([set_send("return", voice="guns", volume=0.25)], 1),
        ([set_send("return", voice="guns"), set_bus("sfx", volume=0.5)], 2 - 3),
        ([set_send("return", voice="guns"), set_bus("guns", solo=True)], 4 - 11),
        ([set_send("return", voice="guns"), set_bus("music", solo=True)], -7),
        ([set_send("return", bus="guns"), make_command("send.remove", bus="guns", to="return")], 0),
    ],
)
def test_a_send_adds_its_source_times_its_gain(render, commands, level_change):
    assert measure_level(render, create_bus("return"), *commands) == 15 + level_change


@pytest.mark.parametrize(
    "invalid_command",
    [
        set_bus("sfx", parent="guns", volume=0),
        set_bus("sfx", parent="sfx"),
        set_bus("master", parent="music"),
        set_send("guns", bus="sfx"),
        set_send("sfx", bus="music"),
        add_effect("e", "compressor", {"sidechain": "master"}, bus="sfx"),
    ],
)
def test_a_cycle_is_rejected_and_changes_nothing(render, invalid_command):
    rendered = render(
        [
            *BUS_TREE_SETUP,
            set_send("music", bus="guns", volume=0),
            set_send("music", bus="sfx", volume=0),
            invalid_command,
        ],
        0.01,
        status=1,
    )
    assert "cycle" in rendered.errors
    assert_allclose(rendered.left, 0.15, rtol=1e-5)


def test_bus_list_returns_the_tree(render):
    rendered = render(
        [
            *BUS_TREE_SETUP,
            set_bus("guns", volume=0.5, mute=True),
            set_send("music", bus="sfx"),
            set_send("music", voice="guns"),
            make_command("bus.list", 1),
        ],
        0,
    )
    buses = rendered.result(1)["buses"]
    assert [(bus["bus"], bus.get("parent")) for bus in buses] == [
        ("master", None),
        ("sfx", "master"),
        ("guns", "sfx"),
        ("music", "master"),
    ]
    assert buses[2].items() >= {"volume": 0.5, "mute": True, "gain": 0}.items()
    assert buses[1]["sends"] == [{"to": "music", "volume": 1, "pre_fader": False}]


def test_a_paused_bus_preserves_the_position_and_pause_state_of_its_voices(render):
    samples = make_noise(RATE)
    rendered = render(
        [
            load_clip("c", samples),
            create_bus("game"),
            create_bus("sfx", parent="game"),
            play_voice("c", "v", bus="sfx"),
            play_voice("c", "held", bus="sfx"),
            make_command("voice.pause", voice="held"),
            set_bus("game", paused=True, at=0.25),
            make_command("voice.get", 1, voice="v", at=0.3),
            set_bus("game", paused=False, at=0.5),
        ]
    )
    assert rendered.result(1).items() >= {"state": "paused", "seconds": 0.25}.items()
    assert_allclose(rendered.left[24240:], samples[12240:], atol=1e-6)


@pytest.mark.parametrize("block", [64, 1000])
def test_a_bus_fade_starts_on_its_frame(render, block):
    rendered = render(
        [
            load_clip("c", DC_SAMPLES),
            create_bus("b"),
            play_voice("c", loop=True, bus="b"),
            set_bus("b", volume=0, fade=0.1, at=1001 / RATE),
        ],
        0.2,
        block=block,
    )
    assert_allclose(rendered.left, np.interp(np.arange(9600), [1001, 5801], [0.01, 0]), atol=1e-7)


LOWPASS = {"bands": [{"type": "lowpass", "frequency": 50}]}
CHANGES = {
    "volume": [set_bus("b", volume=0)],
    "mute": [set_bus("a", mute=True)],
    "solo": [set_bus("quiet", solo=True)],
    "pause": [set_bus("a", paused=True)],
    "master volume": [make_command("device.volume", volume=0)],
    "move": [set_bus("b", parent="quiet")],
    "swap with its parent": [
        set_bus("b", parent="master"),
        set_bus("a", parent="b", volume=0.1),
        set_bus("b", volume=0.7, fade=0.1),
    ],
    "voice's bus": [set_voice("v", bus="quiet")],
    "remove": [set_bus("b", volume=0.7, fade=0.1), make_command("bus.remove", bus="a")],
    "send": [set_send("master", bus="b", volume=0.7)],
    "voice's send": [set_send("master", voice="v", volume=0.7)],
    "effect on a bus": [add_effect("e", "eq", LOWPASS, bus="b")],
    "effect on a voice": [add_effect("e", "eq", LOWPASS, voice="v")],
    "limiter on a voice": [add_effect("e", "limiter", {"ceiling_db": -20}, voice="v")],
    "reverb": [add_effect("e", "reverb", {"dry": 0.1, "wet": 0.05}, bus="a")],
    "effect's setting": [make_command("effect.set", effect="tone", settings=LOWPASS)],
    "snapshot": [make_command("snapshot.set", snapshot="s")],
}


@pytest.mark.parametrize("name", CHANGES)
@pytest.mark.parametrize("at, block", [(0.1025, 256), (0.1, 64), (0.1075, 1000)])
def test_a_change_of_routing_or_effects_is_audible_and_does_not_click(render, name, at, block):
    rendered = render(
        [
            load_clip("c", make_tone(100)),
            create_bus("a"),
            create_bus("b", parent="a"),
            create_bus("quiet", volume=0.01),
            add_effect("tone", "eq", bus="b"),
            play_voice("c", "v", bus="b"),
            make_command(
                "snapshot.create",
                snapshot="s",
                buses=[{"bus": "a", "volume": 0.5}],
                effects=[{"effect": "tone", "settings": LOWPASS}],
            ),
            *[schedule_at(command, at) for command in CHANGES[name]],
        ],
        0.4,
        block=block,
    )
    assert measure_click_db(rendered.samples) < CLICK_LIMIT_DB
    assert_allclose(rendered.left[:4800], make_tone(100, 0.1), atol=1e-6)
    assert abs(to_db(measure_tone_level(rendered.left[14400:], 100) / 0.5)) > 2


def test_moving_a_voice_between_identical_buses_does_not_change_the_output(render):
    samples = make_noise(RATE)
    moves = [set_voice("v", bus="ab"[index % 2], at=0.05 * index + 0.01) for index in range(1, 15)]
    rendered = render(
        [
            load_clip("c", samples),
            create_bus("a"),
            create_bus("b"),
            play_voice("c", "v", bus="a"),
            *moves,
            make_command("meter.add", meter="m", voice="v", at=0.8),
        ]
    )
    assert_allclose(rendered.left, samples, atol=1e-6)


def test_overlapping_snapshots_blend_in_and_out(render):
    def create_snapshot(name, volume):
        return make_command(
            "snapshot.create", snapshot=name, buses=[{"bus": "b", "volume": volume}]
        )

    def set_weight(name, at, **params):
        return make_command("snapshot.set", snapshot=name, at=at, **params)

    rendered = render(
        [
            load_clip("c", DC_SAMPLES),
            create_bus("b", volume=2),
            play_voice("c", loop=True, bus="b"),
            create_snapshot("low", 1),
            create_snapshot("high", 9),
            set_weight("low", 0.1, fade=0.1),
            set_weight("high", 0.3, weight=0.25),
            set_bus("b", volume=4, at=0.4),
            set_weight("low", 0.5, weight=0),
            make_command("snapshot.remove", snapshot="high", at=0.6),
        ],
        0.7,
    )
    levels = rendered.left[RATE // 20 :: RATE // 10]
    assert_allclose(levels / 0.01, [2, 1.5, 1, 3, 3, 5.25, 4], rtol=1e-4)


def test_a_snapshot_blends_effect_settings_and_restores_them(render):
    def make_peaking_band(gain_db, frequency):
        return {"bands": [{"type": "peaking", "gain_db": gain_db, "frequency": frequency}]}

    rendered = render(
        [
            load_clip("c", make_tone(1000, 1.5, 0.1)),
            play_voice("c"),
            add_effect("e", "eq", make_peaking_band(0, 250), bus="master"),
            make_command(
                "snapshot.create",
                snapshot="s",
                effects=[{"effect": "e", "settings": make_peaking_band(12, 4000)}],
            ),
            make_command("snapshot.set", snapshot="s", weight=0.5, at=0.1),
            make_command("effect.get", 1, effect="e", at=0.3),
            make_command("effect.set", effect="e", settings=make_peaking_band(-6, 1000), at=0.6),
            make_command("snapshot.set", snapshot="s", weight=0, at=1, fade=0.1),
        ]
    )
    assert (
        rendered.result(1)["settings"]["bands"][0].items()
        >= make_peaking_band(6, 1000)["bands"][0].items()
    )
    assert to_db(measure_tone_level(rendered.left[14400:24000], 1000) / 0.1) == pytest.approx(
        6, abs=0.1
    )
    assert to_db(measure_tone_level(rendered.left[60000:70000], 1000) / 0.1) == pytest.approx(
        -6, abs=0.1
    )
