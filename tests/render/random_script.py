"""Seeded random scripts that combine most features. Every generated command is valid."""

import numpy as np

from support.commands import (
    add_effect,
    create_bus,
    set_voice,
    make_command,
    load_clip,
    play_voice,
    set_bus,
    stop_voice,
    schedule_at,
)
from support.sound import RATE, make_noise, to_s16, encode_wav, encode_base64

SECONDS = 0.5
VOICES = ["v0", "v1", "v2", "v3"]
CLIPS = ["short", "long", "slow", "stream"]
BUSES = ["master", "sfx", "guns", "music"]
EFFECTS = ["duck", "eq", "room", "analyzer"]
SETUP = [
    load_clip("short", make_noise(1500, 0.05)),
    load_clip("long", make_noise(9000, 0.05, seed=2, channels=2)),
    load_clip("slow", to_s16(make_noise(3000, 0.05, seed=3)), 22050),
    make_command(
        "clip.load",
        clip="stream",
        stream=True,
        data=encode_base64(encode_wav(to_s16(make_noise(12000, 0.05, seed=4)))),
    ),
    create_bus("sfx"),
    create_bus("guns", parent="sfx"),
    create_bus("music"),
    create_bus("reverb"),
    add_effect("duck", "compressor", {"sidechain": "guns", "threshold_db": -40}, bus="music"),
    add_effect("eq", "eq", bus="sfx"),
    add_effect("room", "reverb", {"time": 0.1}, bus="reverb"),
    add_effect("analyzer", "analyzer", bus="master"),
    make_command("meter.add", meter="meter"),
    make_command("zone.set", zone="zone", radius=2, bus="reverb"),
    make_command("obstacle.set", obstacle="wall", min=[2, -9, -9], max=[2.1, 9, 9]),
    make_command(
        "snapshot.create",
        snapshot="quiet",
        buses=[["sfx", 0.3]],
        effects=[{"effect": "room", "settings": {"wet": 1}}],
    ),
    make_command(
        "event.create",
        event="layers",
        clips=["long", "short", "slow"],
        mode="layers",
        max_instances=2,
    ),
    make_command(
        "event.create",
        event="random",
        clips=CLIPS,
        pitch_range=[0.8, 1.2],
        bus="guns",
        volume_curve=[[0, 1], [1, 0.2]],
        max_instances=1,
        overflow="newest",
    ),
    make_command(
        "event.create", event="shuffle", clips=CLIPS, mode="shuffle", volume_range=[0.5, 1]
    ),
    play_voice("long", loop=True, volume=0.5, priority=1),
    *[play_voice(clip, voice, loop=True) for clip, voice in zip(CLIPS, VOICES)],
]


def generate_command(rng):
    voice, fade = rng.choice(VOICES), rng.choice([0, 0, 0.02, 0.2])
    position = [rng.uniform(-4, 4), 0, rng.uniform(-4, 4)]
    settings = rng.choice(
        [
            {"position": position},
            {"volume": rng.uniform(0, 2)},
            {"pitch": rng.uniform(0.5, 2)},
            {"bus": rng.choice(BUSES)},
            {"loop": rng.random() < 0.7},
            {"occlusion": rng.random()},
            {"position": position, "hrtf": True},
            {"priority": rng.randrange(3)},
        ]
    )
    name_params = rng.choice([{}, {"voice": voice}])
    return rng.choice(
        [
            make_command(
                "voice.play", clip=rng.choice(CLIPS), fade=fade, **name_params, **settings
            ),
            make_command(
                "event.trigger",
                event=rng.choice(["layers", "random", "shuffle"]),
                **name_params,
                **settings,
            ),
            set_voice(voice, fade=fade, **settings),
            set_voice(voice, fade=fade, **settings),
            set_voice(voice, value=rng.random()),
            stop_voice(voice, fade=fade),
            make_command(rng.choice(["voice.pause", "voice.resume"]), voice=voice),
            make_command("voice.seek", voice=voice, seconds=rng.uniform(0, 0.03)),
            make_command("send.set", voice=voice, to="reverb", volume=rng.random()),
            set_bus(
                rng.choice(BUSES[1:]),
                fade=fade,
                **rng.choice(
                    [
                        {"volume": rng.random()},
                        {"paused": rng.random() < 0.3},
                        {"solo": rng.random() < 0.3},
                    ]
                ),
            ),
            make_command(
                "effect.set",
                effect="eq",
                fade=fade,
                settings={"bands": [{"gain_db": rng.uniform(-9, 9)}]},
            ),
            make_command("snapshot.set", snapshot="quiet", weight=rng.random(), fade=fade),
            make_command("listener.set", position=position),
        ]
    )


def generate_frame(rng):
    """Returns a frame. Many commands share one, and some of those are block boundaries."""
    return rng.choice(
        [rng.randrange(30) * 768, rng.randrange(30) * 701, rng.randrange(int(SECONDS * RATE))]
    )


def generate_timed_commands(rng, count=50):
    return [schedule_at(generate_command(rng), generate_frame(rng) / RATE) for _ in range(count)]


def interleave(rng, commands, generate_extra):
    """Inserts the commands from `generate_extra()` after each command, at its frame or at a random
    one."""
    script = []
    for message in commands:
        at = rng.choice([message["params"]["at"], generate_frame(rng) / RATE])
        script += [message, *[schedule_at(extra, at) for extra in generate_extra()]]
    return script


def assert_same_samples(actual, expected):
    assert np.abs(expected).max() > 0.01
    differing_frames = np.flatnonzero((actual != expected).any(axis=1))
    max_error = np.abs(actual - expected).max()
    assert not len(differing_frames), f"frame {differing_frames[0]} differs; max error {max_error}"
