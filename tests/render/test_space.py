"""Doppler, cones, roll-off, occlusion, obstacles and reverb zones, on rendered samples."""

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
    compute_rms,
    make_tone,
    measure_tone_level,
)

DC_SAMPLES = np.full(100, 0.5)
IN_FRONT = {"position": [0, 0, -1], "loop": True}
TWO_TONES = make_tone(100, level=0.2) + make_tone(5000, level=0.2)
HALF_POWER = np.sqrt(0.5)


def set_listener(**params):
    return make_command("listener.set", **params)


def measure_gains(render, *setup_commands, samples=DC_SAMPLES, **params):
    return (
        render(
            [load_clip("c", samples), *setup_commands, play_voice("c", "v", loop=True, **params)],
            0.01,
        ).samples[0]
        / 0.5
    )


def measure_frequency(samples):
    rising = np.flatnonzero((samples[:-1] < 0) & (samples[1:] >= 0))
    crossings = rising + samples[rising] / (samples[rising] - samples[rising + 1])
    return RATE * (len(crossings) - 1) / (crossings[-1] - crossings[0])


def measure_two_tone_gains_db(samples):
    """Returns the gains at 100 Hz and 5 kHz in dB, relative to a voice straight ahead at its
    minimum distance."""
    return np.array(
        [to_db(measure_tone_level(samples, hz) / (0.2 * HALF_POWER)) for hz in (100, 5000)]
    )


@pytest.mark.parametrize(
    "voice_params, listener_params, expected",
    [
        ({"velocity": [0, 0, 30]}, {}, 343 / 313),
        ({"velocity": [5, 0, -100]}, {}, 343 / 443),
        ({}, {"velocity": [0, 0, -50]}, 393 / 343),
        ({"velocity": [0, 0, 20]}, {"velocity": [0, 0, 10], "speed_of_sound": 100}, 90 / 80),
        ({"velocity": [0, 0, 30], "doppler_level": 2}, {"doppler_level": 0.25}, 343 / 328),
        ({"velocity": [0, 0, 30], "doppler_level": 0}, {}, 1),
        ({"velocity": [0, 0, 1e6]}, {}, 4),
        ({}, {"velocity": [0, 0, 1e6]}, 0.25),
    ],
)
def test_doppler_follows_the_formula_within_its_bounds(
    render, voice_params, listener_params, expected
):
    rendered = render(
        [
            load_clip("c", make_tone(1000)),
            set_listener(**listener_params),
            play_voice("c", **IN_FRONT, **voice_params),
        ],
        0.3,
    )
    assert measure_frequency(rendered.left) == pytest.approx(1000 * expected, rel=1e-3)


def test_doppler_does_not_alias(render):
    rendered = render(
        [load_clip("c", make_tone(16000)), play_voice("c", **IN_FRONT, velocity=[0, 0, 171.5])], 0.2
    )
    assert to_db(compute_rms(rendered.left[500:])) < -70


@pytest.mark.parametrize("layout", ["stereo", "headphones", "7.1.2"])
@pytest.mark.parametrize("speed, miss_distance", [(30, 0), (100, 0), (100, 0.05), (300, 1)])
def test_a_fast_source_passing_through_the_listener_does_not_click(
    render, layout, speed, miss_distance
):
    moves = [
        set_voice("v", position=[speed * (index / 60 - 0.25), 0, -miss_distance], at=index / 60)
        for index in range(1, 30)
    ]
    rendered = render(
        [
            load_clip("c", make_tone(100)),
            play_voice(
                "c",
                "v",
                position=[-speed / 4, 0, -miss_distance],
                velocity=[speed, 0, 0],
                loop=True,
            ),
            *moves,
        ],
        0.5,
        layout=layout,
    )
    assert (
        np.abs(rendered.samples).max() > 0.2 and measure_click_db(rendered.samples) < CLICK_LIMIT_DB
    )


@pytest.mark.parametrize("degrees, expected", [(0, 1), (44, 1), (90, 0.6), (136, 0.2), (180, 0.2)])
def test_cone_gain_is_linear_in_angle_between_the_inner_and_outer_cones(render, degrees, expected):
    forward = [np.sin(np.radians(degrees)), 0, np.cos(np.radians(degrees))]
    assert_allclose(
        measure_gains(render, position=[0, 0, -1], forward=forward, cone_gain=0.2),
        expected * HALF_POWER,
        atol=1e-3,
    )


@pytest.mark.parametrize(
    "rolloff, distance, expected",
    [
        ({"rolloff": "linear", "min_distance": 2, "max_distance": 10}, 4, 0.75),
        ({"curve": [[1, 1], [11, 0.5], [21, 0]]}, 16, 0.25),
        ({"curve": [{"distance": 5, "gain": 0.3}]}, 900, 0.3),
    ],
)
def test_a_voice_can_select_its_rolloff(render, rolloff, distance, expected):
    assert_allclose(
        measure_gains(render, position=[distance, 0, 0], **rolloff), [0, expected], atol=1e-5
    )


def test_pan_level_blends_from_2d_to_3d_and_spread_widens(render):
    at_right = {"position": [2, 0, 0]}
    assert_allclose(measure_gains(render, **at_right, pan_level=0), [1, 1], atol=1e-5)
    assert_allclose(measure_gains(render, **at_right, pan_level=0.5), [0.5, 0.75], atol=1e-5)
    assert_allclose(measure_gains(render, **at_right, spread=1), 0.5 * HALF_POWER, atol=1e-5)


def test_a_stereo_clip_in_3d_is_a_point_until_it_is_spread(render):
    left_only = np.stack([DC_SAMPLES, 0 * DC_SAMPLES], axis=1)
    assert_allclose(
        measure_gains(render, samples=left_only, position=[1, 0, 0]), [0, 0.5], atol=1e-5
    )
    assert_allclose(
        measure_gains(render, samples=left_only, position=[1, 0, 0], spread=1),
        [HALF_POWER, 0],
        atol=1e-5,
    )
    assert_allclose(
        measure_gains(render, samples=left_only, position=[1, 0, 0], pan_level=0), [1, 0], atol=1e-5
    )


@pytest.mark.parametrize(
    "params, expected",
    [
        ({"occlusion": 1}, [-12, -36]),
        ({"occlusion": 0.5}, [-6, -18]),
        ({"obstruction": 1}, [-6, -24]),
        ({"occlusion": 1, "occlusion_high_db": 0}, [-12, -12]),
        ({"obstruction": 1, "obstruction_high_db": -6}, [-6, -12]),
    ],
)
def test_occlusion_and_obstruction_attenuate_and_low_pass(render, params, expected):
    rendered = render([load_clip("c", TWO_TONES), play_voice("c", **IN_FRONT, **params)], 0.2)
    assert_allclose(measure_two_tone_gains_db(rendered.left[2400:]), expected, atol=0.3)


def test_air_absorption_low_passes_a_distant_voice(render):
    distant = {"position": [0, 0, -200], "min_distance": 200, "max_distance": 400}
    low, high = measure_two_tone_gains_db(
        render([load_clip("c", TWO_TONES), play_voice("c", **distant, air_absorption=1)], 0.2).left[
            2400:
        ]
    )
    assert abs(low) < 0.1 and -12 < high < -6


# A reverb bus that passes its input to the left channel only.
LEFT_ONLY_REVERB_SETUP = [
    load_clip("left", np.array([[1.0, 0]])),
    create_bus("verb"),
    add_effect("wire", "convolver", {"clip": "left"}, bus="verb"),
]
AT_RIGHT = {"position": [1, 0, 0], "loop": True}


@pytest.mark.parametrize(
    "params, expected",
    [
        ({}, [0, 0]),
        ({"obstruction": 1}, [0, 0]),
        ({"occlusion": 1}, [-12, -36]),
        ({"reverb_zone_mix": 0.5}, [-6, -6]),
        ({"position": [4, 0, 0]}, [-6, -6]),
        ({"bus": "quiet"}, [-20, -20]),
    ],
)
def test_occlusion_applies_to_the_reverb_send_and_obstruction_does_not(render, params, expected):
    rendered = render(
        [
            load_clip("c", TWO_TONES),
            *LEFT_ONLY_REVERB_SETUP,
            create_bus("quiet", volume=0.1),
            set_listener(reverb_bus="verb", reverb_level=HALF_POWER),
            play_voice("c", **{**AT_RIGHT, **params}),
            play_voice("c", pan=1, volume=0.1),
        ],
        0.2,
    )
    assert_allclose(measure_two_tone_gains_db(rendered.left[2400:]), expected, atol=0.3)


def test_zones_blend_with_constant_power_as_the_listener_moves(render):
    script = [
        load_clip("c", DC_SAMPLES),
        *LEFT_ONLY_REVERB_SETUP,
        load_clip("right", np.array([[0, 1.0]])),
        create_bus("outside"),
        add_effect("other", "convolver", {"clip": "right"}, bus="outside"),
        set_listener(reverb_bus="outside"),
        make_command("zone.set", zone="cave", min=[-5, -5, -5], max=[5, 5, 5], blend=4, bus="verb"),
        play_voice(
            "c",
            loop=True,
            position=[0, 0, 0],
            min_distance=40,
            forward=[0, 0, 1],
            cone_inner=0,
            cone_outer=0,
            cone_gain=0,
        ),
        set_listener(position=[1, 0, 0]),
    ]
    moves = [
        set_listener(position=[1 + index / 10, 0, 0], at=index / 100) for index in range(1, 100)
    ]
    gains = render(script + moves, 1.1).samples / 0.5
    assert_allclose(gains[[15000, 29200, 45000]], [[1, 0], [HALF_POWER] * 2, [0, 1]], atol=1e-3)
    assert_allclose(np.hypot(*gains.T), 1, atol=0.01)


WALL = {"min": [-20, -20, -0.55], "max": [20, 20, -0.45], "transmission": 0.25}
SQUARE = [[-20, -20, -0.5], [20, -20, -0.5], [20, 20, -0.5], [-20, 20, -0.5]]


def set_obstacle(**params):
    return make_command("obstacle.set", obstacle="o", **params)


@pytest.mark.parametrize(
    "shape",
    [
        WALL,
        {"radius": 0.3, "position": [0, 0, -0.5], "transmission": 0.25},
        {"vertices": SQUARE, "triangles": [0, 1, 2, 0, 2, 3], "transmission": 0.25},
        {
            "min": [-0.55, -20, -20],
            "max": [-0.45, 20, 20],
            "rotation": [0, -1, 0, 1],
            "transmission": 0.25,
        },
    ],
    ids=["box", "sphere", "mesh", "rotated box"],
)
@pytest.mark.parametrize("at", [0, 0.21])
def test_an_obstacle_applies_its_transmission_from_the_first_frame(render, shape, at):
    rendered = render(
        [load_clip("c", TWO_TONES), set_obstacle(**shape), play_voice("c", **IN_FRONT, at=at)],
        at + 0.2,
    )
    samples = rendered.left[round(at * RATE) :]
    low, high = measure_two_tone_gains_db(samples[2400:])
    assert low == pytest.approx(-12, abs=0.3) and high < -22
    assert np.abs(samples[:2400]).max() < 1.1 * np.abs(samples[2400:]).max()


@pytest.mark.parametrize(
    "command",
    [
        set_obstacle(position=[0, 100, 0]),
        set_voice("v", occludable=False),
        make_command("obstacle.remove", obstacle="o"),
        set_listener(position=[0, 0, -2]),
    ],
)
def test_occlusion_ends_without_a_click_when_the_path_is_unobstructed(render, command):
    rendered = render(
        [
            load_clip("c", make_tone(100)),
            set_obstacle(**WALL),
            play_voice("c", "v", **IN_FRONT),
            schedule_at(command, 0.2025),
        ],
        0.5,
    )
    assert measure_tone_level(rendered.left[4800:9600], 100) == pytest.approx(
        0.125 * HALF_POWER, rel=0.03
    )
    assert measure_tone_level(rendered.left[14400:], 100) == pytest.approx(
        0.5 * HALF_POWER, rel=1e-3
    )
    assert measure_click_db(rendered.samples) < CLICK_LIMIT_DB


def test_occlusion_is_gradual_at_an_edge_and_deterministic(render):
    script = [
        load_clip("c", DC_SAMPLES),
        set_obstacle(min=[-50, -50, -5.1], max=[0, 50, -5], transmission=0.1),
        play_voice("c", "v", loop=True, position=[-4, 0, -10], min_distance=20),
        set_voice("v", position=[4, 0, -10], fade=2),
    ]
    samples = render(script, 2).samples
    level = np.hypot(*samples.T) / 0.5
    assert_allclose(level[[4800, -1]], [0.1, 1], atol=0.01)
    assert np.sum((level > 0.2) & (level < 0.9)) > 0.1 * RATE
    assert np.diff(level[4800:]).min() > -1e-4
    assert np.array_equal(render(script, 2).samples, samples)


@pytest.mark.parametrize(
    "invalid_command, expected_message",
    [
        (set_obstacle(min=[1, 0, 0], max=[0, 1, 1]), '"min" must be'),
        (set_obstacle(min=[0, 0, 0]), '"max"'),
        (set_obstacle(transmission=0), "a new obstacle needs"),
        (set_obstacle(vertices=SQUARE), "4 vertex indices"),
        (set_obstacle(vertices=SQUARE, triangles=[0, 1, 4]), '"triangles"[2] is 4'),
        (set_obstacle(radius=1, rotation=[0, 0, 0, 0]), "zero quaternion"),
        (make_command("zone.set", zone="z", radius=1, bus="nope"), 'no bus named "nope"'),
        (set_voice("v", rolloff="curve"), 'needs a "curve"'),
        (set_voice("v", curve=[[2, 1], [1, 0]]), '"curve"[1]'),
    ],
)
def test_an_invalid_shape_reports_an_error_and_changes_nothing(
    render, invalid_command, expected_message
):
    rendered = render(
        [load_clip("c", DC_SAMPLES), play_voice("c", "v", **IN_FRONT), invalid_command],
        0.1,
        status=1,
    )
    assert expected_message in rendered.errors
    assert_allclose(rendered.left, 0.5 * HALF_POWER, atol=1e-5)


@pytest.mark.parametrize(
    "commands, expected_verdict",
    [
        ([], "It is heard"),
        ([set_voice("v", volume=0)], "volume is 0"),
        ([set_voice("v", position=[99, 0, 0])], "out of range"),
        ([set_voice("v", forward=[0, 0, -1], cone_gain=0)], "outside its cone"),
        ([set_obstacle(**{**WALL, "transmission": 0})], "obstacle"),
        ([set_bus("sfx", mute=True)], 'bus "sfx" is muted'),
        ([create_bus("other", solo=True)], "solo"),
        ([set_bus("sfx", paused=True)], "One of its buses"),
        ([make_command("voice.pause", voice="v")], "It is paused"),
        ([make_command("scene.set", mute=True)], "scene is muted"),
        ([play_voice("c", priority=1, loop=True, at=0.05)], "stolen by a voice of higher priority"),
        ([play_voice("c", priority=1, loop=True)], "It is virtual"),
        ([make_command("voice.stop", voice="v")], "finished"),
    ],
)
def test_explain_reports_why_a_voice_is_inaudible(render, commands, expected_verdict):
    rendered = render(
        [
            load_clip("c", DC_SAMPLES),
            create_bus("sfx"),
            play_voice("c", "v", bus="sfx", **IN_FRONT),
            *commands,
            make_command("voice.explain", 1, voice="v", at=0.1),
        ],
        0.2,
        max_voices=1,
    )
    assert expected_verdict in rendered.result(1)["verdict"]


def test_explain_reports_gains_whose_product_is_the_output_level(render):
    rendered = render(
        [
            load_clip("c", [0.5]),
            create_bus("a", volume=0.5),
            create_bus("b", parent="a", volume=3),
            make_command("scene.set", volume=0.9),
            play_voice(
                "c",
                "v",
                bus="b",
                loop=True,
                volume=0.8,
                position=[4, 0, 0],
                forward=[1, 0, 0],
                occlusion=0.5,
            ),
            make_command("voice.explain", 1, voice="v", at=0.1),
        ],
        0.2,
    )
    explanation = rendered.result(1)
    assert [(bus["bus"], bus["gain"]) for bus in explanation["buses"]] == [
        ("b", 3),
        ("a", 0.5),
        ("master", 1),
    ]
    assert_allclose(
        [explanation[name] for name in ("volume", "distance_gain", "cone_gain", "occlusion_gain")],
        [0.8, 0.25, 0.25, 10**-0.3],
        rtol=1e-4,
    )
    assert rendered.right[-1] == pytest.approx(0.5 * explanation["gain"], rel=1e-3)


@pytest.mark.parametrize(
    "commands, expected_verdict",
    [
        ([set_obstacle(**{**WALL, "transmission": 0.05})], "26 dB, from an obstacle"),
        ([set_voice("v", occlusion=1, volume=0.5)], "12 dB, from occlusion"),
        ([set_voice("v", position=[0, 0, -10], obstruction=1)], "20 dB, from distance"),
        ([set_voice("v", forward=[0, 0, -1])], "12 dB, from its cone"),
        (
            [set_voice("v", volume=0.01), set_bus("sfx", volume=0.05)],
            "60 dB down; its largest loss is 40 dB, from its volume",
        ),
        (
            [set_bus("sfx", volume=0.1), make_command("scene.set", volume=0.5)],
            '20 dB, from the bus "sfx"',
        ),
        ([make_command("device.volume", volume=0.5)], "6 dB, from the master volume"),
        ([set_voice("v", volume=0.9)], "It is heard."),
    ],
)
def test_explain_names_the_largest_loss(render, commands, expected_verdict):
    rendered = render(
        [
            load_clip("c", DC_SAMPLES),
            create_bus("sfx"),
            play_voice("c", "v", bus="sfx", **IN_FRONT),
            *commands,
            make_command("voice.explain", 1, voice="v", at=0.1),
        ],
        0.2,
    )
    assert expected_verdict in rendered.result(1)["verdict"]
