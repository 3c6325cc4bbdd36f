"""Queries have no side effects."""

import random
import tomllib

import pytest
from random_script import (
    BUSES,
    CLIPS,
    EFFECTS,
    SECONDS,
    SETUP,
    VOICES,
    assert_same_samples,
    generate_timed_commands,
    interleave,
)

from support.commands import make_command
from support.programs import SOURCE

# These methods have a result, but either are not queries or need a device.
EXCLUDED_METHODS = {"bank.load", "clip.load", "voice.push", "device.list"}


def generate_queries(rng):
    voice = rng.choice(VOICES)
    return [
        *[
            make_command(name)
            for name in (
                "bus.list",
                "device.volume",
                "event.list",
                "listener.get",
                "scene.list",
                "server.profile",
                "server.stats",
                "session.sync",
                "voice.list",
            )
        ],
        make_command("clip.get", clip=rng.choice(CLIPS)),
        make_command("clip.spectrum", clip=rng.choice(CLIPS[:-1]), size=32),
        make_command("effect.describe", type="limiter"),
        make_command("effect.get", effect=rng.choice(EFFECTS)),
        make_command("effect.list", **rng.choice([{"bus": rng.choice(BUSES)}, {"voice": voice}])),
        make_command("effect.response", effect="room", count=4),
        make_command("meter.get", meter="meter"),
        make_command("session.hello", version=1),
        make_command("voice.explain", voice=voice),
        make_command("voice.get", voice=voice),
    ]


def test_the_random_scripts_use_every_query_method():
    methods = {
        name
        for path in (SOURCE / "protocol/schema").glob("*.toml")
        for name, method in tomllib.loads(path.read_text()).get("methods", {}).items()
        if "result" in method
    }
    assert {
        query["method"] for query in generate_queries(random.Random())
    } == methods - EXCLUDED_METHODS


@pytest.mark.parametrize("seed", range(30))
def test_a_script_renders_the_same_samples_with_queries_between_its_commands(render, seed):
    rng = random.Random(seed)
    flags = {"max_voices": rng.choice([3, 64]), "block": rng.choice([100, 256])}
    commands = generate_timed_commands(rng)
    expected = render([*SETUP, *commands], SECONDS, **flags)
    actual = render(
        [*SETUP, *interleave(rng, commands, lambda: generate_queries(rng))], SECONDS, **flags
    )
    assert_same_samples(actual.samples, expected.samples)
