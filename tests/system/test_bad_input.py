"""Invalid input gets an error that names its cause, changes no state and affects no output."""

import struct

import numpy as np
import pytest
from numpy.testing import assert_allclose

from support.commands import set_voice, make_command, load_clip, play_voice
from support.daemon import CommandError
from support.sound import make_noise, trim_silence

LOOP_SAMPLES = make_noise(480)
MAGIC = b"\x89VTX"
ERROR_OPCODE, STATS_OPCODE = 4, 16

INVALID_COMMANDS = [
    (make_command("voice.fly"), -32601, "voice.fly"),
    (make_command("voice.finished"), -32601, "voice.finished"),
    (set_voice("v", volum=0.5), -32602, '"volum"'),
    (set_voice("v", volume=0.5, pitch=0), -32602, '"pitch" is 0; it must be 0.01 to 16'),
    (set_voice("v", volume="loud"), -32602, '"volume"'),
    (set_voice("v", volume=1e300), -32602, '"volume"'),
    (set_voice("v", position=[1, 2]), -32602, '"position"'),
    (set_voice("v", volume=0.5, at=-1), -32602, '"at"'),
    (set_voice("v", volume=0.5, min_distance=60), -32602, '"max_distance", which is 50'),
    (set_voice("v", volume=0.5, clip="nope"), -32001, 'no clip named "nope"'),
    (set_voice("w", volume=0.5), -32001, 'no voice named "w"'),
    (set_voice("w", volume=0.5, after=5), -32001, 'no voice named "w"'),
    (make_command("voice.set", volume=0), -32602, '"voice"'),
    (make_command("voice.play"), -32602, '"clip"'),
    (play_voice("nope", "v"), -32001, 'no clip named "nope"'),
    (play_voice("c", "v", min_distance=50), -32602, '"min_distance"'),
    (make_command("voice.stop"), -32602, '"all"'),
    (make_command("voice.stop", voice="v", all=True), -32602, "one of"),
    (
        make_command("listener.set", position=[9, 9, 9], rotation=[0, 0, 0, 0]),
        -32602,
        "zero quaternion",
    ),
    (make_command("listener.set", forward=[1, 0, 0], right=[-2, 0, 0]), -32602, "parallel"),
    (make_command("listener.set", forward=[0, 1, 0], up=[0, 1, 0]), -32602, "parallel"),
    (make_command("listener.set", forward=[0, 0, 0]), -32602, '"forward" has no length'),
    (make_command("clip.load", clip="c"), -32602, '"path"'),
    (make_command("clip.load", clip="c", path="/no/such.wav"), -32002, "/no/such.wav"),
    (make_command("clip.load", clip="c", data="AAAA", format="s16"), -32602, '"rate"'),
    (make_command("clip.unload", clip="nope"), -32001, '"nope"'),
    (make_command("scene.close"), -32602, "its private scene"),
    (make_command("session.hello", version=99), -32005, "version 99"),
]

MALFORMED_LINES = [
    (b'{"method":"voice.stop","params":{"all":true}', "JSON"),
    (b'{"method":"voice.stop","params":{"all":true}} trailing', "column"),
    (b'{"method":"voice.set","params":{"voice":"v","volume":NaN}}', "column"),
    (b'{"method":"voice.set","params":{"voice":"v","position":[1e999,0,0]}}', '"position"'),
    (b'{"method":"voice.stop","params":{"voice":"\xff"}}', "UTF-8"),
    (b"[" * 100000, "nest"),
    (b"[]", "empty"),
    (b"42", "object"),
]


@pytest.fixture
def client(daemon):
    """A client whose looping voice must be in the output, unchanged, throughout the test."""
    client = daemon.connect()
    client.send(load_clip("c", LOOP_SAMPLES), play_voice("c", "v", loop=True, position=[1, 0, 0]))
    client.call("session.sync")
    yield client
    client.wait_for_playback(0.03)
    output = trim_silence(daemon.recording())[:-240, 1]
    assert len(output) > 1000
    assert_allclose(output, np.resize(LOOP_SAMPLES, len(output)), atol=1e-6)


@pytest.mark.parametrize("command, expected_code, expected_message", INVALID_COMMANDS)
def test_an_invalid_command_gets_an_error_reply_or_notification(
    client, command, expected_code, expected_message
):
    with pytest.raises(CommandError) as error:
        client.request(command)
    assert expected_message in str(error.value) and error.value.code == expected_code
    client.send(command)
    assert client.notification("error")["message"] == str(error.value)


@pytest.mark.parametrize("line, expected_message", MALFORMED_LINES, ids=range(len(MALFORMED_LINES)))
def test_a_malformed_line_is_rejected_and_the_next_is_read(client, line, expected_message):
    client.pending_messages.clear()
    client.send(line + b"\n")
    response = client.receive()
    assert expected_message in response.get("error", response.get("params"))["message"]
    assert client.call("voice.get", voice="v")["state"] == "playing"


def test_an_invalid_command_does_not_affect_the_rest_of_its_batch(client):
    client.send([make_command("voice.fly", 1), make_command("voice.get", 2, voice="v"), 7])
    replies = {
        reply["id"]: reply for reply in client.receive(lambda message: isinstance(message, list))
    }
    assert "error" in replies[1] and "error" in replies[None]
    assert replies[2]["result"]["state"] == "playing"


def make_frame(opcode, body=b"", request=0):
    return struct.pack("<IHHI", 12 + len(body), opcode, 0, request) + body


def make_hello(version=1):
    return MAGIC + make_frame(1, struct.pack("<Qq", 1, version), request=1)


def read_frame(peer):
    size, opcode, _, request = struct.unpack("<IHHI", peer.lines.read(12))
    return opcode, request, peer.lines.read(size - 12)


@pytest.mark.parametrize(
    "data, expected_message",
    [
        (b"\x89PNG\r\n", b"magic"),
        (MAGIC + make_frame(STATS_OPCODE, bytes(8)), b"session.hello"),
        (make_hello(99) + make_frame(STATS_OPCODE, bytes(8)), b"version 99"),
        (make_hello() + struct.pack("<IHHI", 3, 1, 0, 0), b"frame"),
        (make_hello() + struct.pack("<IHHI", 2**32 - 1, 1, 0, 0), b"frame"),
    ],
)
def test_an_undecodable_binary_stream_gets_an_error_and_is_closed(
    daemon, client, data, expected_message
):
    peer = daemon.connect()
    peer.send(data)
    assert expected_message in peer.lines.read()


def test_an_invalid_frame_is_rejected_and_the_next_is_read(daemon, client):
    peer = daemon.connect()
    peer.send(make_hello())
    assert read_frame(peer)[:2] == (1, 1)
    rng = np.random.default_rng(7)
    invalid_frames = [
        make_frame(9999, request=2),
        make_frame(65, b"\x01", request=2),
        make_frame(0, make_frame(STATS_OPCODE, bytes(8))[:-1], request=2),
    ]
    invalid_frames += [
        make_frame(int(rng.choice([40, 48, 64, 65])), rng.bytes(40), request=2) for _ in range(200)
    ]
    for frame in invalid_frames:
        peer.send(frame, make_frame(STATS_OPCODE, bytes(8), request=3))
        assert read_frame(peer)[:2] == (ERROR_OPCODE, 2)
        assert read_frame(peer)[:2] == (STATS_OPCODE, 3)
