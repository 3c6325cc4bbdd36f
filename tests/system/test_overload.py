"""Misbehaving clients and an overloaded mixer do not affect another client's output."""

import json
import socket
import struct
import subprocess
import sys

import numpy as np
import pytest
from numpy.testing import assert_allclose

from support.commands import add_effect, create_bus, make_command, load_clip, play_voice
from support.daemon import CommandError, wait_until
from support.sound import (
    CLICK_LIMIT_DB,
    RATE,
    measure_click_db,
    make_noise,
    trim_silence,
    make_tone,
)

LOOP_SAMPLES = make_noise(480)
ERROR_CODE_LIMIT = -32003


@pytest.fixture
def reference_client(daemon):
    """A client whose looping voice must be in the right channel, unchanged, throughout the test."""
    client = daemon.connect()
    client.send(load_clip("c", LOOP_SAMPLES), play_voice("c", "v", loop=True, pan=1, priority=9))
    client.call("session.sync")
    yield client
    assert client.call("voice.get", voice="v")["state"] == "playing"
    client.wait_for_playback(0.03)
    output = trim_silence(daemon.recording()[:, 1])[:-240]
    assert_allclose(output, np.resize(LOOP_SAMPLES, len(output)), atol=1e-6)


def send_until_blocked(client, data, max_bytes):
    client.socket.settimeout(0.5)
    sent_bytes = 0
    with pytest.raises(socket.timeout):
        while sent_bytes < max_bytes:
            client.socket.sendall(data)
            sent_bytes += len(data)


def test_only_a_client_that_never_reads_is_throttled(daemon, reference_client):
    non_reading_client = daemon.connect()
    request = json.dumps(make_command("session.hello", "x" * 60000, version=1)).encode() + b"\n"
    send_until_blocked(non_reading_client, request, 200 << 20)
    assert reference_client.stats()["clients"] == 2
    non_reading_client.close()
    wait_until(lambda: reference_client.stats()["clients"] == 1)


def test_a_flood_does_not_block_other_clients(daemon, reference_client):
    line = json.dumps(make_command("listener.set", position=[1, 2, 3]))
    flood_process = subprocess.Popen(
        [
            sys.executable,
            "-c",
            f"""
import socket
peer = socket.socket(socket.AF_UNIX)
peer.connect({str(daemon.pipe)!r})
for _ in range(200000):
    peer.sendall({line!r}.encode().join([b""] + [b"\\n"] * 1000))""",
        ]
    )
    try:
        wait_until(lambda: reference_client.stats()["clients"] == 2)
        for _ in range(20):
            reference_client.call("session.sync")
        assert flood_process.poll() is None
    finally:
        flood_process.kill()
        flood_process.wait()


def test_an_incomplete_message_does_not_affect_other_clients(daemon, reference_client):
    daemon.connect().send(b'{"method":"voice.st')
    daemon.connect().send(b"\x89VTX" + struct.pack("<IHHI", 1000, 1, 0, 1))
    wait_until(lambda: reference_client.stats()["clients"] == 3)


def test_uploads_over_the_quota_are_rejected_before_any_data_is_sent(daemon, reference_client):
    over_quota_client = daemon.connect()
    over_quota_client.send(make_command("clip.load", clip="a", size=2**31 - 2**20))
    with pytest.raises(CommandError, match="a scene may hold at most 2147483648 bytes") as error:
        over_quota_client.call("clip.load", clip="b", size=2**30)
    assert error.value.code == ERROR_CODE_LIMIT
    over_quota_client.close()
    wait_until(lambda: reference_client.stats()["memory_bytes"] < 100000)


def test_an_overlong_line_is_rejected_and_the_next_is_read(daemon, reference_client):
    client = daemon.connect()
    for _ in range(257):
        client.send(b" " * 2**20)
    assert "at most 256 MiB" in client.reply(None)["error"]["message"]
    client.send(b"\n")
    assert client.stats()["clients"] == 2


@pytest.mark.parametrize(
    "make_nth_command, limit, expected_message",
    [
        (lambda index: create_bus(f"b{index}"), 1024, "at most 1024 buses"),
        (
            lambda index: create_bus(f"b{index}", parent=f"b{index - 1}" if index else "master"),
            31,
            "at most 32 deep",
        ),
        (lambda index: add_effect(f"e{index}", "eq", bus="master"), 64, "at most 64 effects"),
        (lambda index: make_command("scene.open", scene=f"s{index}"), 255, "at most 256 scenes"),
        (lambda index: play_voice("c", loop=True, volume=0), 65536, "at most 65536 voices"),
    ],
    ids=["buses", "depth", "chain", "scenes", "voices"],
)
def test_each_quota_error_states_its_limit(
    daemon, reference_client, make_nth_command, limit, expected_message
):
    over_quota_client = daemon.connect()
    over_quota_client.request(load_clip("c", [0.0]))
    over_quota_client.send(*map(make_nth_command, range(limit)))
    with pytest.raises(CommandError, match=expected_message) as error:
        over_quota_client.request(make_nth_command(limit))
    assert error.value.code == ERROR_CODE_LIMIT
    assert not [
        message for message in over_quota_client.pending_messages if message["method"] == "error"
    ]


def test_commands_for_all_voices_are_rate_limited_except_stop(daemon, reference_client):
    client = daemon.connect()
    client.request(load_clip("c", [0.0]))
    client.send(
        *[play_voice("c", loop=True, volume=0)] * 5000,
        [make_command("voice.resume", all=True)] * 200,
    )
    assert "voices a second" in client.notification("error")["message"]
    client.call("voice.stop", all=True)
    assert client.stats()["virtual_voices"] == 0


def test_a_game_that_is_killed_fades_within_50_ms_with_its_reverb(start_daemon):
    daemon = start_daemon()
    observer, game = daemon.connect(), daemon.connect()
    game.request(add_effect("e", "reverb", {"time": 5, "wet": 0.1, "dry": 0.5}, bus="master"))
    game.send(load_clip("c", make_tone(100)), play_voice("c", loop=True, fade=0.02))
    game.call("session.sync")
    game.wait_for_playback(0.2)
    game.close()
    disconnect_time = wait_until(
        lambda: (stats := observer.stats())["clients"] == 1 and stats["clock"]
    )
    wait_until(lambda: observer.stats()["memory_bytes"] == 0)
    recording = daemon.recording()
    assert np.flatnonzero(recording[:, 0])[-1] / RATE < disconnect_time + 0.05
    assert measure_click_db(recording) < CLICK_LIMIT_DB


def test_an_overloaded_mixer_sheds_the_lowest_priority_voices(daemon, reference_client):
    client = daemon.connect()
    client.request(load_clip("c", np.zeros((96000, 8), np.int16), 96000))
    client.send([play_voice("c", loop=True, pitch=16, pan=-1)] * 1000)
    stats = wait_until(lambda: (stats := client.stats())["shed_voices"] and stats)
    assert stats["voices"] + stats["virtual_voices"] == 1001 and stats["voices"] < 500
    client.call("voice.stop", all=True)
    assert client.stats()["shed_voices"] == 0


def test_a_render_never_sheds_voices(render):
    output = render(
        [
            load_clip("c", np.zeros((9600, 8), np.int16), 96000),
            *[play_voice("c", loop=True, pitch=16)] * 100,
            make_command("server.stats", 1, at=0.01),
        ],
        0.02,
    )
    assert output.result(1)["voices"] == 100


def test_the_device_closes_after_the_idle_timeout_and_the_next_sound_is_complete(start_daemon):
    daemon = start_daemon("--backend", "null", "--rest-after", "0.05")
    client = daemon.connect()
    client.send(load_clip("c", [0.5] * 10 + [0] * 4790), make_command("session.watch"))
    idle_start_time = wait_until(lambda: (stats := client.stats())["resting"] and stats["clock"])
    wait_until(lambda: client.stats()["clock"] > idle_start_time + 0.2)
    client.call("listener.set", position=[1, 0, 0])
    daemon.connect().close()
    assert wait_until(lambda: (stats := client.stats())["scenes"] == 1 and stats)["resting"]

    client.request(load_clip("d", [0.0]))
    client.send(
        [make_command("meter.add", meter="m", interval=0.2, subscribe=True), play_voice("c", "v")]
    )
    assert client.notification("meter.level")["peak"] == 0.5
    assert not client.stats()["resting"]
    client.call("meter.remove", meter="m")
    wait_until(lambda: client.stats()["resting"])
