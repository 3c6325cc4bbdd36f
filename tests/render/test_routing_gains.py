"""A bus's gain and effects apply once to every signal from its subtree: sends, side-chains and
reverb."""

import numpy as np
import pytest
from numpy.testing import assert_allclose

from support.commands import (
    add_effect,
    create_bus,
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
    compute_rms,
    make_tone,
    measure_tone_level,
)

LOAD_DC_CLIP = load_clip("steady", np.full(100, 0.1))
LOAD_LEFT_IMPULSE = load_clip("left", np.array([[1.0, 0]]))
BUS_TREE_SETUP = [create_bus("sfx"), create_bus("guns", parent="sfx"), create_bus("music")]


def set_send(to, **params):
    return make_command("send.set", to=to, **params)


def make_left_return(name, **params):
    """Returns the commands for a bus whose convolver passes only the left channel."""
    return [
        LOAD_LEFT_IMPULSE,
        create_bus(name, **params),
        add_effect(f"{name} wire", "convolver", {"clip": "left"}, bus=name),
    ]


@pytest.mark.parametrize(
    "parent, commands, expected",
    [
        ("master", [set_bus("sfx", mute=True)], 0),
        ("master", [set_bus("sfx", volume=0.5), set_bus("guns", volume=0.5)], 0.25),
        ("master", [set_bus("master", volume=0.5)], 0.5),
        ("sfx", [set_bus("sfx", volume=0.5)], 0.5),
        (
            "master",
            [
                set_send("return", bus="guns", pre_fader=True),
                set_bus("guns", mute=True),
                set_bus("sfx", volume=0.5),
            ],
            0.5,
        ),
        (
            "master",
            [
                make_command("snapshot.create", snapshot="s", buses=[["sfx", 0.25]]),
                make_command("snapshot.set", snapshot="s"),
            ],
            0.25,
        ),
    ],
)
def test_a_send_applies_the_gain_of_each_ancestor_bus_once(render, parent, commands, expected):
    script = [
        LOAD_DC_CLIP,
        *BUS_TREE_SETUP,
        create_bus("return", parent=parent),
        play_voice("steady", loop=True, bus="guns"),
        set_send("return", bus="guns"),
        *commands,
    ]
    with_send = render(script, 0.02).left
    without_send = render(
        [*script, make_command("send.remove", bus="guns", to="return")], 0.02
    ).left
    assert_allclose(with_send - without_send, 0.1 * expected, atol=1e-6)


@pytest.mark.parametrize("block", [64, 1000])
def test_a_send_applies_the_fade_of_an_ancestor_bus_from_the_exact_frame(render, block):
    rendered = render(
        [
            LOAD_DC_CLIP,
            *BUS_TREE_SETUP,
            create_bus("return"),
            play_voice("steady", loop=True, bus="guns"),
            set_send("return", bus="guns"),
            set_bus("sfx", volume=0, fade=0.01, at=1001 / RATE),
        ],
        0.05,
        block=block,
    )
    assert_allclose(rendered.left, np.interp(np.arange(2400), [1001, 1481], [0.2, 0]), atol=1e-6)


@pytest.mark.parametrize(
    "change",
    [
        set_bus("guns", parent="master"),
        make_command("bus.remove", bus="sfx"),
        set_bus("return", parent="sfx"),
        set_bus("sfx", mute=True),
    ],
)
@pytest.mark.parametrize("at", [0.1025, 0.1075])
def test_a_change_of_the_ancestor_buses_of_a_send_does_not_click(render, change, at):
    rendered = render(
        [
            load_clip("c", make_tone(100)),
            *BUS_TREE_SETUP,
            set_bus("sfx", volume=0.4),
            create_bus("return"),
            play_voice("c", bus="guns"),
            set_send("return", bus="guns", volume=0.8),
            schedule_at(change, at),
        ],
        0.3,
    )
    assert measure_click_db(rendered.samples) < CLICK_LIMIT_DB


@pytest.mark.parametrize(
    "commands, expected_db",
    [
        ([], -15),
        ([set_bus("sfx", mute=True)], 0),
        ([set_bus("sfx", volume=10**-0.5)], -7.5),
        ([set_bus("music", solo=True)], 0),
        ([set_bus("master", volume=0.1)], -15 - 20),
    ],
)
def test_a_side_chain_applies_the_gains_of_the_ancestors_of_its_source(
    render, commands, expected_db
):
    rendered = render(
        [
            LOAD_DC_CLIP,
            load_clip("c", make_tone(1000, level=0.1)),
            *BUS_TREE_SETUP,
            add_effect(
                "duck", "compressor", {"sidechain": "guns", "threshold_db": -40}, bus="music"
            ),
            play_voice("c", bus="music"),
            play_voice("steady", loop=True, bus="guns"),
            *commands,
        ],
        0.4,
    )
    assert to_db(measure_tone_level(rendered.left[-4800:], 1000) / 0.1) == pytest.approx(
        expected_db, abs=0.05
    )


def render_with_reverb(render, *commands, parent="master", **flags):
    """Renders the direct signal to the right channel, and the listener's reverb input to the
    left."""
    return render(
        [
            load_clip("c", make_noise(RATE)),
            LOAD_DC_CLIP,
            *BUS_TREE_SETUP,
            *make_left_return("reverb", parent=parent),
            make_command("listener.set", reverb_bus="reverb"),
            play_voice("c", "v", position=[1, 0, 0], bus="guns"),
            *commands,
        ],
        0.3,
        **flags,
    )


EFFECTS = {
    "eq": ("eq", {"bands": [{"type": "highpass", "frequency": 1500}]}),
    "compressor": ("compressor", {"threshold_db": -40, "ratio": 20}),
    "limiter": ("limiter", {"ceiling_db": -30}),
    "convolver": ("convolver", {"samples": [0.3, 0, -0.2] + [0] * 600 + [0.1], "dry": 0.1}),
}


@pytest.mark.parametrize("name", EFFECTS)
@pytest.mark.parametrize(
    "target", [{"voice": "v"}, {"bus": "guns"}, {"bus": "sfx"}, {"bus": "master"}]
)
@pytest.mark.parametrize("parent", ["master", "sfx"])
def test_an_effect_applies_once_to_both_the_reverb_send_and_the_direct_signal(
    render, name, target, parent
):
    rendered = render_with_reverb(
        render, add_effect("e", *EFFECTS[name], at=0.05, **target), parent=parent
    )
    assert compute_rms(rendered.right[9600:] - make_noise(RATE)[9600:14400]) > 0.02
    assert_allclose(rendered.left, rendered.right, atol=2e-6)


@pytest.mark.parametrize("parent", ["master", "sfx", "guns"])
@pytest.mark.parametrize("name", ["guns", "sfx", "master"])
def test_a_bus_volume_applies_once_to_the_reverb(render, parent, name):
    rendered = render_with_reverb(
        render, set_bus(name, volume=0.5, fade=0.1, at=0.051), parent=parent
    )
    assert_allclose(rendered.left, rendered.right, atol=1e-6)
    assert_allclose(rendered.left[9600:], 0.5 * make_noise(RATE)[9600:14400], atol=1e-6)


def test_ducking_applies_to_the_reverb_send(render):
    rendered = render_with_reverb(
        render,
        create_bus("alarm", volume=1),
        play_voice("steady", loop=True, bus="alarm"),
        add_effect(
            "duck",
            "compressor",
            {"sidechain": "alarm", "threshold_db": -50, "ratio": 20},
            bus="sfx",
        ),
    )
    assert to_db(rendered.left[9600:].std() / make_noise(RATE).std()) == pytest.approx(
        -28.5, abs=0.3
    )


def test_a_reverb_effect_on_an_ancestor_bus_scales_the_reverb_send_by_its_gain(render):
    rendered = render_with_reverb(
        render, add_effect("e", "reverb", {"wet": 0, "dry": 0.25}, bus="sfx")
    )
    assert_allclose(rendered.left, 0.25 * make_noise(RATE)[:14400], atol=1e-6)


def test_a_bus_that_depends_on_the_reverb_feeds_it_a_block_later(render):
    rendered = render_with_reverb(
        render,
        add_effect("duck", "compressor", {"sidechain": "reverb", "threshold_db": 24}, bus="sfx"),
        block=100,
    )
    assert_allclose(rendered.left[100:], rendered.right[:-100], atol=1e-6)


LOAD_IMPULSE = load_clip("impulse", [0.5])
SET_ZONE = make_command("zone.set", zone="z", radius=50, bus="reverb")
ROOM_SETTINGS = {"preset": "room", "pre_delay_ms": 20}


@pytest.mark.parametrize(
    "commands",
    [
        [add_effect("e", "reverb", ROOM_SETTINGS, bus="reverb")],
        [add_effect("e", "reverb", {**ROOM_SETTINGS, "dry": 3}, bus="reverb", fade=1)],
        [add_effect("e", "reverb", ROOM_SETTINGS, bus="reverb", enabled=False)],
        [add_effect("e", "convolver", {"samples": [0] * 960 + [1], "dry": 1}, bus="reverb")],
        [
            add_effect("q", *EFFECTS["eq"], bus="reverb"),
            add_effect("l", *EFFECTS["limiter"], bus="reverb"),
            add_effect("e", "reverb", ROOM_SETTINGS, bus="reverb"),
            add_effect("c", *EFFECTS["compressor"], bus="reverb"),
        ],
        [add_effect("e", "reverb", ROOM_SETTINGS, bus="master")],
        [],
    ],
    ids=["defaults", "fading in", "disabled", "convolver", "chain", "on the parent", "no effect"],
)
@pytest.mark.parametrize("layout", ["stereo", "5.1"])
def test_a_zone_adds_no_dry_copy(render, commands, layout):
    script = [
        LOAD_IMPULSE,
        create_bus("reverb"),
        *commands,
        play_voice("impulse", position=[10, 0, 0], at=0.1),
    ]
    before_first_reflection = slice(0, 4800 + 900)
    direct = render(script, 0.2, layout=layout).samples
    with_zone = render([*script, SET_ZONE], 0.2, layout=layout).samples
    assert np.abs(direct[4800]).max() > 0.03
    assert_allclose(with_zone[before_first_reflection], direct[before_first_reflection], atol=1e-7)


@pytest.mark.parametrize("effect_bus", ["reverb", "master"])
def test_the_dry_gain_applies_to_other_inputs_but_not_to_the_reverb_send_of_a_zone(
    render, effect_bus
):
    def render_dry(dry):
        return render(
            [
                LOAD_IMPULSE,
                create_bus("reverb"),
                add_effect("e", "reverb", {**ROOM_SETTINGS, "dry": dry}, bus=effect_bus),
                SET_ZONE,
                play_voice("impulse", position=[10, 0, 0]),
                play_voice("impulse", bus="reverb", at=0.005),
            ],
            0.3,
        )

    wet_only, with_dry = render_dry(0), render_dry(1)
    assert compute_rms(wet_only.left[960:]) > 1e-4
    assert_allclose(with_dry.samples[960:], wet_only.samples[960:], atol=1e-7)
    assert with_dry.left[240] == pytest.approx(0.5)
