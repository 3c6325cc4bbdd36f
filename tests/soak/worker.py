"""A client that sends random commands until it is killed."""

import random
import time

from support.commands import (
    add_effect,
    create_bus,
    set_voice,
    make_command,
    load_clip,
    play_voice,
    set_bus,
    stop_voice,
)
from support.daemon import Client, CommandError
from support.sound import make_noise


def generate_command(rng, directory):
    def generate_name(prefix, count=4):
        return f"{prefix}{rng.randrange(count)}"

    def generate_position():
        return [rng.uniform(-9, 9) for _ in range(3)]

    def generate_timing():
        return {"after": rng.uniform(0, 0.5)} if rng.random() < 0.3 else {}

    fade = rng.choice([0, rng.random()])
    choices = [
        (
            3,
            lambda: load_clip(
                generate_name("c"), make_noise(rng.randint(1, 9000)), rate=rng.choice([8000, 44100])
            ),
        ),
        (
            1,
            lambda: make_command(
                "clip.load",
                clip=generate_name("c"),
                path=str(directory / "music.ogg"),
                stream=rng.random() < 0.5,
            ),
        ),
        (1, lambda: make_command("clip.unload", clip=generate_name("c"))),
        (
            12,
            lambda: play_voice(
                generate_name("c"),
                generate_name("v"),
                loop=rng.random() < 0.3,
                position=generate_position(),
                pitch=rng.uniform(0.3, 3),
                hrtf=rng.random() < 0.2,
                **generate_timing(),
            ),
        ),
        (
            20,
            lambda: set_voice(
                generate_name("v"),
                position=generate_position(),
                occlusion=rng.random(),
                fade=fade,
                **generate_timing(),
            ),
        ),
        (2, lambda: set_voice(generate_name("v"), bus=generate_name("b", 2))),
        (4, lambda: stop_voice(generate_name("v"), fade=fade, **generate_timing())),
        (2, lambda: make_command(rng.choice(["voice.pause", "voice.resume"]), all=True)),
        (
            2,
            lambda: make_command("voice.seek", voice=generate_name("v"), seconds=rng.random() / 10),
        ),
        (4, lambda: make_command("listener.set", position=generate_position())),
        (2, lambda: create_bus(generate_name("b", 2))),
        (2, lambda: set_bus(generate_name("b", 2), volume=rng.random(), fade=fade)),
        (1, lambda: make_command("bus.remove", bus=generate_name("b", 2))),
        (
            1,
            lambda: make_command(
                "send.set", voice=generate_name("v"), to=generate_name("b", 2), volume=rng.random()
            ),
        ),
        (
            1,
            lambda: add_effect(
                generate_name("e", 2),
                rng.choice(["eq", "compressor", "limiter"]),
                bus=generate_name("b", 2),
            ),
        ),
        (0.2, lambda: add_effect("verb", "reverb", {"time": 0.2}, bus=generate_name("b", 2))),
        (1, lambda: make_command("effect.remove", effect=generate_name("e", 2))),
        (
            1,
            lambda: make_command("meter.add", meter="m", bus=generate_name("b", 2), subscribe=True),
        ),
        (
            1,
            lambda: make_command(
                "obstacle.set",
                obstacle=generate_name("o"),
                min=[-9, -9, 1],
                max=[9, 9, 1 + rng.random()],
            ),
        ),
        (0.5, lambda: make_command("bank.load", bank="level", path=str(directory / "bank.json"))),
        (0.3, lambda: make_command("bank.unload", bank="level")),
        (
            3,
            lambda: make_command(
                "event.trigger", event="step", position=generate_position(), **generate_timing()
            ),
        ),
        (0.2, lambda: make_command("scene.record", on=rng.random() < 0.5)),
        (2, lambda: make_command("voice.explain", voice=generate_name("v"))),
    ]
    weights, builders = zip(*choices)
    return rng.choices(builders, weights)[0]()


def run_worker(pipe, directory, seed, reply_counts):
    """Sends commands forever. `reply_counts` receives the numbers of results and of errors."""
    rng = random.Random(seed)
    client = Client(pipe)
    if rng.random() < 0.2:
        client.call("scene.open", scene=f"shared {rng.randrange(3)}")
    client.call("scene.set", volume=0.01)  # keeps the master limiter inactive
    while True:
        try:
            client.request(generate_command(rng, directory))
            reply_counts[0] += 1
        except CommandError:
            reply_counts[1] += 1
        client.pending_messages.clear()
        time.sleep(rng.uniform(0, 0.1))
