"""Commands at the schema's limits, sent to a scene that is being recorded."""

import json

import numpy as np
import pytest

from support.commands import add_effect, create_bus, load_clip
from support.daemon import CommandError
from support.sound import encode_base64
from system.recording import join_scene, stop_recording

MAX_SNAPSHOT_VALUES = 4096
MAX_EVENT_CLIPS = 1024
MAX_BINARY_FRAME_BYTES = 16 << 20
MAX_LENGTH_NAME = "\1" * 255


@pytest.fixture
def daemon(start_daemon):
    return start_daemon("--backend", "null")


def find_params(recording, method):
    commands = map(json.loads, recording.splitlines())
    return [command["params"] for command in commands if command["method"] == method]


def test_a_snapshot_that_names_thousands_of_clips_gets_its_error(daemon):
    recorder, game = join_scene(daemon), join_scene(daemon)
    recorder.call("scene.record")
    game.send(load_clip("impulse", np.ones(1)))
    game.request(add_effect("fir", "convolver", {"clip": "impulse"}, bus="master"))
    values = [{"effect": "fir", "convolver": {"clip": "impulse"}}] * MAX_SNAPSHOT_VALUES
    with pytest.raises(CommandError, match='a snapshot cannot hold "clip"'):
        game.call("snapshot.create", snapshot="all", effects=values)
    assert find_params(stop_recording(recorder), "snapshot.create") == []


@pytest.mark.parametrize("starts_late", [False, True])
def test_full_lists_of_the_longest_names_are_recorded(daemon, starts_late):
    recorder, game = join_scene(daemon), join_scene(daemon)
    if not starts_late:
        recorder.call("scene.record")
    game.send(load_clip(MAX_LENGTH_NAME, np.ones(1)), create_bus(MAX_LENGTH_NAME))
    game.call("event.create", event=MAX_LENGTH_NAME, clips=[MAX_LENGTH_NAME] * MAX_EVENT_CLIPS)
    values = [{"bus": MAX_LENGTH_NAME, "volume": 0.5}] * MAX_SNAPSHOT_VALUES
    game.call("snapshot.create", snapshot=MAX_LENGTH_NAME, buses=values)
    recorder.call("scene.record")
    recording = stop_recording(recorder)
    assert find_params(recording, "snapshot.create")[0]["buses"] == values
    assert len(find_params(recording, "event.create")[0]["clips"]) == MAX_EVENT_CLIPS


def test_a_command_larger_than_a_binary_frame_is_recorded(daemon):
    recorder, game = join_scene(daemon), join_scene(daemon)
    recorder.call("scene.record")
    game.call("voice.open", voice="video", format="f32", rate=48000, channels=2, buffer=60)
    data = encode_base64(bytes(MAX_BINARY_FRAME_BYTES))
    assert game.call("voice.push", voice="video", data=data)["frames"] == len(data) * 3 // 4 // 8
    assert [
        push["data"] == data for push in find_params(stop_recording(recorder), "voice.push")
    ] == [True]
