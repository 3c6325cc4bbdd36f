"""A rejected command changes nothing, even at a quota, and its error names the object."""

import random

import numpy as np
import pytest
from numpy.testing import assert_allclose
from random_script import SECONDS, SETUP, generate_timed_commands, interleave

from support.commands import add_effect, create_bus, set_voice, make_command, load_clip, play_voice
from support.sound import RATE, encode_base64, make_noise, to_s16, encode_wav

# The voice "constant" never finishes, so each of these is rejected whenever it is sent.
REJECTED = [
    add_effect("new", "convolver", voice="constant"),
    add_effect("new", "eq", voice="constant", index=5),
    add_effect("new", "analyzer", {"size": 100}, voice="constant"),
    add_effect("new", "compressor", {"sidechain": "master"}, voice="constant"),
    make_command("effect.set", effect="analyzer", enabled=False, settings={"size": 100}),
    make_command("event.trigger", event="shuffle", voice="v0", min_distance=99),
    make_command("event.trigger", event="layers", voice="constant", rolloff="curve"),
    play_voice("long", "constant", min_distance=99),
    set_voice("constant", volume=0, max_distance=0.5),
    make_command("listener.set", position=[9, 0, 0], forward=[0, 1, 0], up=[0, 1, 0]),
    make_command("zone.set", zone="zone", position=[99, 0, 0], min=[0, 0, 0]),
    make_command("obstacle.set", obstacle="wall", transmission=1, rotation=[0, 0, 0, 0]),
    make_command("bus.set", bus="sfx", mute=True, parent="guns"),
]


@pytest.mark.parametrize("seed", range(10))
def test_interleaved_rejected_commands_do_not_change_the_output(render, seed):
    rng = random.Random(seed)
    setup = [*SETUP, play_voice("long", "constant", loop=True)]
    commands = generate_timed_commands(rng)
    expected = render([*setup, *commands], SECONDS)
    actual = render(
        [*setup, *interleave(rng, commands, lambda: [rng.choice(REJECTED)])], SECONDS, status=1
    )
    assert len(actual.errors.splitlines()) == len(commands)
    assert_allclose(actual.samples, expected.samples, atol=1e-5)


@pytest.mark.parametrize("rejected", REJECTED[:4])
def test_a_rejected_effect_leaks_no_memory(render, rejected):
    def get_memory_bytes(*commands, status):
        return render(
            [
                *SETUP,
                play_voice("long", "constant", loop=True),
                *commands,
                make_command("server.stats", 1, at=0.1),
            ],
            0.2,
            status=status,
        ).result(1)["memory_bytes"]

    assert get_memory_bytes(rejected, status=1) == get_memory_bytes(status=0)


LOAD_DC_CLIP = load_clip("steady", np.full(100, 0.1))


def fill_object_quota(reserved_count):
    """Returns commands whose snapshots use all but `reserved_count` of the scene's 262,144 objects.
    Each snapshot and each of its values counts as one object."""
    values = [["filler", 1]] * 4095
    snapshots = [values] * 63 + [values[reserved_count:]]
    return [
        create_bus("filler"),
        *[
            make_command("snapshot.create", snapshot=f"filler {index}", buses=buses)
            for index, buses in enumerate(snapshots)
        ],
    ]


@pytest.mark.parametrize(
    "message",
    [
        make_command("listener.set", 1, reverb_bus="reverb"),
        make_command("zone.set", 1, zone="z", radius=9, bus="reverb"),
    ],
)
def test_the_listener_reverb_can_be_set_at_the_object_quota(render, message):
    rendered = render(
        [
            LOAD_DC_CLIP,
            create_bus("reverb"),
            add_effect("wire", "convolver", {"samples": [1]}, bus="reverb"),
            *fill_object_quota(1),
            make_command("meter.add", 2, meter="m"),
            message,
            play_voice("steady", loop=True, position=[1, 0, 0]),
        ],
        0.01,
        status=1,
    )
    assert "at most 262144" in rendered.reply(2)["error"]["message"]
    assert "result" in rendered.reply(1)
    assert_allclose(rendered.left, 0.1, atol=1e-6)


@pytest.mark.parametrize(
    "rejected",
    [
        make_command("send.set", voice="v", to="master"),
        make_command("meter.add", meter="m", voice="v"),
        add_effect("e", "eq", voice="v"),
    ],
)
def test_a_command_that_needs_two_objects_allocates_none_if_one_is_left(render, rejected):
    rendered = render(
        [
            LOAD_DC_CLIP,
            play_voice("steady", "v", loop=True),
            *fill_object_quota(1),
            rejected,
            make_command("meter.add", 1, meter="last"),
        ],
        0.01,
        status=1,
    )
    assert "result" in rendered.reply(1)


def test_a_layered_event_that_does_not_fit_the_voice_quota_stops_nothing(render):
    rendered = render(
        [
            LOAD_DC_CLIP,
            make_command("event.create", event="e", clips=["steady"] * 2, mode="layers"),
            make_command(
                "event.create",
                event="filler",
                clips=["steady"] * 302,
                mode="layers",
                volume=0,
                loop=True,
            ),
            play_voice("steady", "v", loop=True),
            *[make_command("event.trigger", event="filler")] * 217,
            make_command("event.trigger", 1, event="e", voice="v"),
        ],
        0.02,
        status=1,
    )
    assert "at most 65536 voices" in rendered.reply(1)["error"]["message"]
    assert_allclose(rendered.left, 0.1, atol=1e-6)


@pytest.mark.parametrize(
    "rejected",
    [
        make_command("voice.seek", 1, voice="v", seconds=0.5),
        make_command("voice.play", 1, clip="c", voice="v"),
    ],
)
def test_a_command_past_the_stream_quota_leaves_its_voice_playing(render, rejected):
    samples = to_s16(make_noise(RATE // 4))
    rendered = render(
        [
            make_command(
                "clip.load", clip="c", stream=True, data=encode_base64(encode_wav(samples))
            ),
            play_voice("c", "v"),
            *[play_voice("c", volume=0)] * 511,
            rejected,
        ],
        0.02,
        status=1,
    )
    assert "at most 512 playing streams" in rendered.reply(1)["error"]["message"]
    assert_allclose(rendered.left, samples[:960] / 32768)


def test_a_rejected_setting_is_not_applied_when_a_snapshot_is_released(render):
    rendered = render(
        [
            add_effect("r", "convolver", {"samples": [1]}, bus="master"),
            make_command(
                "snapshot.create", snapshot="t", effects=[{"effect": "r", "settings": {"wet": 0.5}}]
            ),
            make_command("snapshot.set", snapshot="t"),
            make_command("effect.set", effect="r", settings={"wet": 3, "magnitudes": [1, 1]}),
            make_command("snapshot.set", snapshot="t", weight=0),
            LOAD_DC_CLIP,
            play_voice("steady", loop=True),
        ],
        0.01,
        status=1,
    )
    assert_allclose(rendered.left, 0.1, atol=1e-6)


@pytest.mark.parametrize(
    "commands, expected_message",
    [
        (
            [make_command("send.remove", bus="music", to="master")],
            'the bus "music" has no send to the bus "master"',
        ),
        (
            [play_voice("steady", "v"), add_effect("e", "eq", voice="v", index=1)],
            'the chain of the voice "v"',
        ),
        (
            [make_command("clip.load", clip="lost", path="lost.wav"), play_voice("lost")],
            'the clip "lost" did not load',
        ),
    ],
)
def test_an_error_names_its_object(render, commands, expected_message):
    rendered = render([LOAD_DC_CLIP, create_bus("music"), *commands], 0.01, status=1)
    assert expected_message in rendered.errors.splitlines()[-1]
