"""Long sequences of scheduled commands with one layout, which are stored as command runs."""

import json
import random

import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal

from support.commands import create_bus, set_voice, make_command, load_clip, play_voice, set_bus
from support.sound import RATE, make_noise

VOICES = ["a", "bb", "a much longer name", "é"]
CHANGES_PER_VOICE = 300


def make_voice_setup():
    return [
        load_clip("c", make_noise(5000), 44100),
        *(play_voice("c", voice, loop=True, volume=0.1, position=[0, 0, -1]) for voice in VOICES),
    ]


def generate_changes():
    """Returns voice.set commands in three layouts, each at a distinct time."""
    rng = random.Random(1)

    def generate_vector():
        return [rng.uniform(-9, 9) for _ in range(3)]

    def generate_settings():
        return rng.choice(
            [
                {"position": generate_vector()},
                {"volume": rng.uniform(0, 0.2)},
                {"position": generate_vector(), "velocity": generate_vector(), "loop": True},
            ]
        )

    return [
        set_voice(VOICES[index % len(VOICES)], **generate_settings(), at=(index + 1) * 100 / RATE)
        for index in range(CHANGES_PER_VOICE * len(VOICES))
    ]


def format_individual_command(message):
    """Returns `message` as JSON with a list parameter, which keeps it out of a command run."""
    extra_params = {"curve": [[1, 1]], "rolloff": "inverse"}
    return json.dumps({**message, "params": {**message["params"], **extra_params}})


ORDERINGS = {
    "by time": lambda commands: commands,
    "backward": lambda commands: commands[::-1],
    "by voice": lambda commands: sorted(commands, key=lambda message: message["params"]["voice"]),
    "shuffled": lambda commands: random.Random(2).sample(commands, len(commands)),
    "in batches": lambda commands: [
        commands[index : index + 50] for index in range(0, len(commands), 50)
    ],
}


@pytest.mark.parametrize("ordering", ORDERINGS)
def test_timed_changes_in_any_order_render_the_same_as_without_command_runs(render, ordering):
    reference_lines = [
        *map(json.dumps, make_voice_setup()),
        *map(format_individual_command, generate_changes()),
    ]
    expected = render("\n".join(reference_lines).encode(), 2.6).samples
    lines = [
        json.dumps(message, ensure_ascii=False)
        for message in make_voice_setup() + ORDERINGS[ordering](generate_changes())
    ]
    assert np.abs(expected).max() > 0.01
    assert_array_equal(render("\n".join(lines).encode(), 2.6).samples, expected)


def test_commands_for_one_frame_apply_in_arrival_order(render):
    rng = random.Random(3)
    script, final_volumes = [load_clip("c", np.full(10, 0.5)), play_voice("c", "v", loop=True)], []
    for step in range(40):
        for _ in range(4):
            extra_params = rng.choice([{}, {"pan": 0}, {"curve": [[1, 1]]}])
            volume = rng.uniform(0, 1)
            script.append(set_voice("v", volume=volume, **extra_params, at=step * 0.01))
        final_volumes.append(volume)
    assert_allclose(render(script, 0.4).left[400::480], 0.5 * np.array(final_volumes), atol=1e-6)


def test_a_scheduled_command_that_fails_reports_its_own_line(render):
    fades = [set_bus("b", volume=0.5, at=index / 100) for index in range(1, 21)]
    rendered = render(
        [create_bus("b"), make_command("bus.remove", bus="b", at=0.175), *fades], 0.3, status=1
    )
    assert [line.split(": ")[-3] for line in rendered.errors.splitlines()] == [
        "line 20",
        "line 21",
        "line 22",
    ]


def test_each_request_in_a_command_run_gets_a_reply(render):
    requests = [
        make_command("voice.set", index, voice="a", volume=0.5, at=index / 1000)
        for index in range(1, 50)
    ]
    assert [
        message["id"] for message in render(make_voice_setup() + requests, 0.1).messages
    ] == list(range(1, 50))


def test_closing_a_scene_cancels_all_its_scheduled_commands(render):
    commands = [set_bus("master", volume=0.5, at=1 + index) for index in range(5000)]
    rendered = render(
        [
            load_clip("c", [0.5]),
            play_voice("c"),
            make_command("scene.open", scene="s"),
            *commands,
            make_command("scene.close"),
        ]
    )
    assert list(rendered.left) == [0.5]
