"""A real-time daemon handles timed commands up to 0.1 s early, but they apply in time order.

The expected result is always that of a render, which handles every command at its own frame.
"""

import json
import random
import subprocess

import numpy as np
import pytest
from numpy.testing import assert_allclose

from support.commands import (
    add_effect,
    create_bus,
    set_voice,
    make_command,
    format_json_lines,
    load_clip,
    play_voice,
    set_bus,
    stop_voice,
    schedule_at,
)
from support.programs import BUILD, TIMEOUT_SECONDS
from support.render import RenderResult
from support.sound import RATE, make_noise, make_tone, measure_tone_level

BLOCK_FRAMES = 256
FREQUENCIES = [300, 700, 1100, 1900, 2900]
VOICES = [f"voice{index}" for index in range(len(FREQUENCIES))]
REPLAYED_VOICES = VOICES[3:]
BUSES = ["master", "a", "b", "c"]
SETUP = [
    *[load_clip(name, make_tone(hz, 0.01, 0.02)) for name, hz in zip(VOICES, FREQUENCIES)],
    load_clip("left", np.array([[1.0, 0]])),
    create_bus("a"),
    create_bus("b", parent="a"),
    create_bus("c"),
    create_bus("return"),
    create_bus("reverb"),
    add_effect("wire", "convolver", {"clip": "left"}, bus="reverb"),
    add_effect("eq", "eq", bus="a"),
    add_effect("compressor", "compressor", bus="c"),
    *[make_command("send.set", bus=name, to="return", volume=0.5) for name in BUSES[1:]],
    make_command("zone.set", zone="zone", radius=1, blend=4, bus="reverb"),
    make_command("listener.set", hrtf=True),
    make_command("listener.set", hrtf=False),  # loads the HRTF
    make_command("obstacle.set", obstacle="wall", min=[3, -9, -9], max=[3.1, 9, 9]),
    make_command("snapshot.create", snapshot="low", buses=[["a", 0.25], ["c", 0.5]]),
    make_command(
        "snapshot.create",
        snapshot="high",
        buses=[["a", 2]],
        effects=[{"effect": "compressor", "settings": {"makeup_db": 6}}],
    ),
    make_command(
        "event.create", event="event", clip=VOICES[0], loop=True, volume_curve=[[0, 0.2], [1, 1]]
    ),
    make_command("event.trigger", event="event", voice=VOICES[0], position=[0, 0, -1]),
    *[
        play_voice(name, name, loop=True, bus=BUSES[index], position=[index - 1, 0, -1])
        for index, name in enumerate(VOICES[1:])
    ],
]
QUERIES = [
    make_command("bus.list"),
    make_command("listener.get"),
    make_command("device.volume"),
    make_command("effect.get", effect="eq"),
    make_command("effect.get", effect="compressor"),
    *[make_command("voice.explain", voice=name) for name in VOICES],
]
UNMUTE_ALL = [
    make_command("scene.set", mute=False),
    make_command("device.volume", mute=False),
    *[set_bus(name, mute=False, solo=False, paused=False) for name in BUSES],
]


def choose_fields(rng, **choices):
    names = rng.sample(sorted(choices), rng.choice([1, 1, 2]))
    return {name: rng.choice(choices[name]) for name in names}


def generate_direct_change(rng):
    """Returns a command whose fields the mixer combines itself, so that each is frame-accurate."""
    gains, flags, fade = [0.25, 0.5, 1, 2], [False, False, True], rng.choice([0, 0, 0.03])
    return rng.choice(
        [
            set_bus(
                rng.choice(BUSES),
                fade=fade,
                **choose_fields(rng, volume=gains, mute=flags, solo=flags, paused=flags),
            ),
            set_bus("a", fade=fade, **choose_fields(rng, volume=gains, mute=flags)),
            make_command("scene.set", fade=fade, **choose_fields(rng, volume=gains, mute=flags)),
            make_command(
                "device.volume", fade=fade, **choose_fields(rng, volume=gains, mute=flags)
            ),
            make_command("send.set", bus="b", to="return", volume=rng.choice(gains), fade=fade),
            make_command(
                "listener.set",
                **choose_fields(
                    rng,
                    forward=[[1, 0, -1], [-1, 0.5, 0]],
                    up=[[1, 3, 0], [0, -3, 1]],
                    doppler_level=[0, 1],
                    hrtf=[False, True],
                ),
            ),
            set_voice(
                rng.choice(VOICES[:2]),
                fade=fade,
                **choose_fields(rng, volume=gains, min_distance=[0.5, 2], value=[0, 0.5, 1]),
            ),
            make_command(
                rng.choice(["voice.pause", "voice.resume", "voice.resume"]),
                voice=rng.choice(VOICES),
            ),
        ]
    )


def generate_any_change(rng):
    positions = [[0, 0, 0], [2, 0, 1], [-3, 0, 0], [6, 0, 0]]
    child = rng.randrange(1, len(BUSES))
    replayed = rng.choice(REPLAYED_VOICES)
    return rng.choice(
        [
            generate_direct_change(rng),
            generate_direct_change(rng),
            generate_direct_change(rng),
            set_bus(BUSES[child], parent=rng.choice(BUSES[:child])),
            make_command(
                "snapshot.set", snapshot=rng.choice(["low", "high"]), weight=rng.choice([0, 0.5, 1])
            ),
            make_command(
                "send.set",
                bus=rng.choice(["a", "c"]),
                to="return",
                volume=rng.choice([0.2, 1]),
                **rng.choice([{}, {"pre_fader": True}, {"pre_fader": False}]),
            ),
            make_command(
                "listener.set",
                **choose_fields(
                    rng, position=positions, reverb_level=[0.5, 1], reverb_bus=["reverb"]
                ),
            ),
            make_command(
                "zone.set",
                zone="zone",
                **choose_fields(rng, position=positions, level=[0.3, 1], radius=[0.5, 3]),
            ),
            make_command(
                "obstacle.set",
                obstacle="wall",
                **choose_fields(rng, position=[[0, 0, 0], [20, 0, 0]], transmission=[0.2, 0.6]),
            ),
            make_command(
                "effect.set",
                effect="eq",
                **choose_fields(
                    rng,
                    enabled=[False, True],
                    settings=[{"bands": [{"gain_db": gain_db, "q": 0.1}]} for gain_db in (-6, 6)],
                ),
            ),
            make_command(
                "effect.set",
                effect="compressor",
                settings=choose_fields(
                    rng, makeup_db=[-6, 0], knee_db=[0, 3], threshold_db=[10, 20]
                ),
            ),
            set_voice(
                rng.choice(VOICES),
                **choose_fields(rng, position=positions, bus=BUSES, occludable=[False, True]),
            ),
            play_voice(
                replayed, replayed, loop=True, volume=rng.choice([0.5, 1]), position=[1, 0, -1]
            ),
        ]
    )


class Session:
    """Builds the driver's input, and the render script that has each command at its frame."""

    def __init__(self, *setup):
        self.frame = 0
        self.input = format_json_lines(setup)
        self.script = list(setup)

    def send(self, message, delay_frames=0):
        scheduled = schedule_at(message, (self.frame + delay_frames) / RATE)
        self.input += format_json_lines([scheduled if delay_frames else message])
        self.script.append(scheduled)

    def mix(self, block_count, directive="mix"):
        self.input += f"{directive} {block_count}\n"
        self.frame += block_count * BLOCK_FRAMES

    def run(self, render, directory):
        """Returns the result of the driver and the expected result, from an offline render."""
        output = directory / "live.f32"
        process = subprocess.run(
            [BUILD / "tests/bin/lookahead_driver", output],
            input=self.input,
            capture_output=True,
            text=True,
            timeout=TIMEOUT_SECONDS,
            check=True,
        )
        samples = np.fromfile(output, "<f4").astype(np.float64).reshape(-1, 2)
        messages = [json.loads(line) for line in process.stdout.splitlines()]
        assert not [message for message in messages if message.get("method") == "error"]
        return (
            RenderResult(samples, 0, process.stderr, messages),
            render(self.script, len(samples) / RATE),
        )


def send_random_commands(session, rng, generate_change, with_stalls):
    session.mix(2)
    for _ in range(60):
        # An odd delay never falls on the block boundary where an immediate command applies.
        delay_frames = rng.choice([0, rng.randrange(1, 4800, 2)])
        message = generate_change(rng)
        # A timed command resolves its voice when it is handled, and stays bound to that voice.
        if message["params"].get("voice") in REPLAYED_VOICES and message["method"] != "voice.play":
            delay_frames = 0
        session.send(message, delay_frames)
        if with_stalls and not delay_frames:  # the mixer may pass a timed command meanwhile
            session.mix(rng.choice([0, 0, 3]), "stall")
        session.mix(rng.choice([0, 1, 1, 2]))
    session.mix(30)


def round_numbers(value):
    return json.loads(json.dumps(value), parse_float=lambda text: round(float(text), 3))


def get_state(result):
    """Returns the replies without playback positions, which depend on when a stalled command
    applied."""
    replies = [round_numbers(result.result(index)) for index in range(len(QUERIES))]
    replies[0]["buses"].sort(key=lambda entry: entry["bus"])
    return [
        {name: value for name, value in reply.items() if name not in ("seconds", "tail")}
        for reply in replies
    ]


def measure_levels(result):
    return [
        measure_tone_level(channel, hz)
        for channel in result.samples[-4800:].T
        for hz in FREQUENCIES
    ]


@pytest.mark.parametrize("seed", range(40))
def test_control_and_the_mixer_converge_on_the_latest_values(render, tmp_path, seed):
    session = Session(*SETUP)
    send_random_commands(session, random.Random(seed), generate_any_change, with_stalls=seed % 2)
    if seed % 4 < 2:  # silence would hide the rest of the mixer's state
        for message in UNMUTE_ALL:
            session.send(message)
    session.mix(30)
    for index, query in enumerate(QUERIES):
        session.send({**query, "id": index})
    session.mix(22)
    actual, expected = session.run(render, tmp_path)
    for actual_reply, expected_reply in zip(get_state(actual), get_state(expected)):
        assert actual_reply == expected_reply
    assert_allclose(measure_levels(actual), measure_levels(expected), atol=2e-5)


@pytest.mark.parametrize("seed", range(20))
def test_mixed_timed_and_immediate_changes_give_the_samples_of_a_render(render, tmp_path, seed):
    session = Session(*SETUP)
    send_random_commands(session, random.Random(seed), generate_direct_change, with_stalls=False)
    actual, expected = session.run(render, tmp_path)
    assert np.abs(expected.samples).max() > 0.01
    assert_allclose(actual.samples, expected.samples, atol=1e-6)


def seek_voice(seconds):
    return make_command("voice.seek", voice="v", seconds=seconds)


def remove_send():
    return make_command("send.remove", bus="a", to="return")


def set_send(volume):
    return make_command("send.set", bus="a", to="return", volume=volume)


def set_reverb(**settings):
    return make_command("effect.set", effect="room", settings=settings)


COMMAND_PAIRS = {
    "seek, seek": (seek_voice(0.5), seek_voice(0.25)),
    "seek, clip": (seek_voice(0.5), set_voice("v", clip="other")),
    "clip, seek": (set_voice("v", clip="other"), seek_voice(0.25)),
    "play, volume": (play_voice("other", "v", bus="a"), set_voice("v", volume=0)),
    "play, play": (play_voice("other", "v", bus="a"), play_voice("noise", "v", volume=0.1)),
    "remove send, set send": (remove_send(), set_send(0.1)),
    "set send, remove send": (set_send(0.1), remove_send()),
    "time, preset": (set_reverb(time=0.1), set_reverb(preset="room", wet=0.1)),
    "preset, time": (set_reverb(preset="room"), set_reverb(time=3, dry=0.5)),
}


@pytest.mark.parametrize("name", COMMAND_PAIRS)
@pytest.mark.parametrize("stalled_blocks", [0, 20])
def test_a_timed_command_overrides_an_earlier_immediate_command(
    render, tmp_path, name, stalled_blocks
):
    timed_command, immediate_command = COMMAND_PAIRS[name]
    session = Session(
        load_clip("noise", make_noise(2 * RATE)),
        load_clip("other", make_noise(2 * RATE, seed=2)),
        create_bus("a"),
        create_bus("return"),
        set_send(0.5),
        play_voice("noise", "v", bus="a"),
        add_effect("room", "reverb", {"time": 0.1, "wet": 0}, bus="master"),
    )
    session.mix(2)
    session.send(timed_command, 3001)
    session.mix(1)
    session.send(immediate_command)
    session.mix(stalled_blocks, "stall")
    session.mix(160)
    session.send(make_command("effect.get", 0, effect="room"))
    session.mix(2)
    actual, expected = session.run(render, tmp_path)
    assert actual.result(0)["settings"] == expected.result(0)["settings"]
    if stalled_blocks:  # the immediate command was late, so only the level can be the same
        assert actual.left[-9600:].std() == pytest.approx(expected.left[-9600:].std(), rel=0.03)
    else:
        assert_allclose(actual.left[-4800:], expected.left[-4800:], atol=1e-5)


def test_an_untimed_stop_cancels_a_play_that_was_handled_early(render, tmp_path):
    session = Session(load_clip("steady", np.full(100, 0.1)), play_voice("steady", "v", loop=True))
    session.mix(2)
    session.send(play_voice("steady", "v", loop=True), 3001)
    session.mix(1)
    session.send(stop_voice("v"))
    session.mix(30)
    actual, _ = session.run(render, tmp_path)
    assert actual.left[700] == pytest.approx(0.1) and not actual.left[1100:].any()


def test_an_immediate_mute_survives_a_timed_volume_through_the_pipe(daemon):
    client = daemon.connect()
    client.send(
        load_clip("steady", np.full(100, 0.1)),
        create_bus("a"),
        play_voice("steady", loop=True, bus="a", pan=-1),
        play_voice("steady", loop=True, position=[1, 0, 0]),
    )
    client.call("session.sync")
    client.request(set_bus("a", volume=0.5, after=0.08))
    client.call("listener.set", doppler_level=0, after=0.08)
    client.call("session.sync")
    client.send(set_bus("a", mute=True), make_command("listener.set", position=[-1, 0, 0]))
    client.wait_for_playback(0.3)
    assert client.call("bus.list")["buses"][1].items() >= {"volume": 0.5, "mute": True}.items()
    samples = daemon.recording()
    last_frame = np.flatnonzero(samples[:, 1])[-1]
    assert_allclose(samples[last_frame - 2400], [0, 0.05], atol=1e-5)
