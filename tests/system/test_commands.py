"""Commands sent through the pipe, checked against the daemon's audio output and replies."""

import socket

import numpy as np
import pytest
from numpy.testing import assert_allclose

from support.commands import (
    create_bus,
    set_voice,
    make_command,
    load_clip,
    play_voice,
    set_bus,
    stop_voice,
)
from support.daemon import CommandError, wait_until
from support.sound import (
    RATE,
    encode_base64,
    make_noise,
    compute_rms,
    trim_silence,
    make_tone,
    encode_wav,
)

SAMPLES = make_noise(2400)


def test_a_file_plays_as_soon_as_it_has_loaded(daemon, tmp_path):
    (tmp_path / "a.wav").write_bytes(encode_wav(SAMPLES))
    client = daemon.connect()
    client.send(
        make_command("clip.load", clip="c", path=str(tmp_path / "a.wav")), play_voice("c", "v")
    )
    assert client.notification("clip.loaded").items() >= {"clip": "c", "frames": 2400}.items()
    assert (
        client.notification("voice.finished").items() >= {"voice": "v", "reason": "ended"}.items()
    )
    assert client.call("voice.get", voice="v")["state"] == "stopped"
    assert_allclose(trim_silence(daemon.recording())[:, 0], SAMPLES, atol=1e-7)


def test_a_batch_takes_effect_on_one_block_however_large(daemon):
    client = daemon.connect()
    client.request(load_clip("tick", [1e-4]))
    client.send(
        [play_voice("tick")] * 1000
        + [make_command("server.stats", 1), make_command("session.sync", 2)]
    )
    replies = client.receive(lambda message: isinstance(message, list))
    assert sorted(reply["id"] for reply in replies) == [1, 2]
    assert_allclose(trim_silence(daemon.recording()), [[0.1, 0.1]], rtol=1e-4)


def test_at_takes_effect_on_its_frame_of_the_server_clock(daemon):
    client = daemon.connect()
    client.request(load_clip("tick", [0.5]))
    start_frame = round(client.stats()["clock"] * RATE) + RATE
    frames = [start_frame + offset for offset in (0, 1, 777, 9001)]
    client.send(*[play_voice("tick", at=frame / RATE) for frame in frames])
    assert (
        client.call("session.sync", at=(start_frame + 9600) / RATE)["clock"]
        == (start_frame + 9600) / RATE
    )
    delays = np.flatnonzero(daemon.recording()[:, 0]) - frames
    assert len(set(delays)) == 1 and 0 <= delays[0] <= 0.0015 * RATE


def test_after_is_relative_to_the_start_of_its_batch(daemon):
    client = daemon.connect()
    client.request(load_clip("tick", [0.5]))
    client.send(
        [
            play_voice("tick"),
            play_voice("tick", after=10 / RATE),
            play_voice("tick", "last", after=0.5),
        ]
    )
    client.notification("voice.finished")
    assert list(np.flatnonzero(trim_silence(daemon.recording())[:, 0])) == [0, 10, 24000]


def test_voices_of_one_batch_wait_for_each_others_clips(daemon):
    client = daemon.connect()
    wav_bytes = encode_wav(SAMPLES)
    client.send(
        [
            make_command("clip.load", clip="slow", size=len(wav_bytes)),
            load_clip("fast", SAMPLES),
            play_voice("slow", "v", pan=-1),
            play_voice("fast", pan=1),
        ]
    )
    client.notification("clip.loaded")
    assert client.call("clip.get", clip="slow")["state"] == "loading"
    client.send(make_command("clip.append", clip="slow", data=encode_base64(wav_bytes)))
    client.notification("voice.finished")
    assert_allclose(trim_silence(daemon.recording()), np.stack([SAMPLES] * 2, axis=1), atol=1e-7)


def test_commands_reach_a_voice_that_waits_for_its_clip(daemon):
    client = daemon.connect()
    wav_bytes = encode_wav(SAMPLES)
    client.send(
        make_command("clip.load", clip="c", size=len(wav_bytes)),
        play_voice("c", "v"),
        play_voice("c", "stopped"),
        set_voice("v", volume=0.5),
        stop_voice("stopped"),
        make_command("clip.unload", clip="c"),
        make_command("clip.append", clip="c", data=encode_base64(wav_bytes)),
    )
    assert [client.notification("voice.finished")["reason"] for _ in range(2)] == [
        "stopped",
        "ended",
    ]
    assert_allclose(trim_silence(daemon.recording())[:, 0], SAMPLES / 2, atol=1e-7)


def test_voices_that_wait_for_a_clip_fail_if_its_load_fails(daemon):
    client = daemon.connect()
    client.send(
        [
            make_command("clip.load", clip="c", data=encode_base64(b"not a sound" * 9)),
            play_voice("c", "v"),
        ]
    )
    assert client.notification("error")["method"] == "clip.load"
    assert client.notification("voice.finished")["reason"] == "failed"
    assert client.call("clip.get", clip="c")["state"] == "failed"
    with pytest.raises(CommandError, match='the clip "c" did not load'):
        client.call("voice.play", clip="c")


def test_sync_waits_for_earlier_loads(daemon):
    client = daemon.connect()
    client.send(*[load_clip(str(index), make_noise(RATE)) for index in range(8)])
    client.call("session.sync")
    assert sum(message["method"] == "clip.loaded" for message in client.pending_messages) == 8


def test_session_watch_reports_the_clock_and_the_voices(daemon):
    client = daemon.connect()
    client.send(
        load_clip("c", np.zeros(RATE)),
        play_voice("c", "v", loop=True),
        make_command("session.watch"),
    )
    wait_until(lambda: client.notification("voice.state")["seconds"] > 0.05)
    assert client.notification("server.clock")["clock"] <= client.stats()["clock"]


def test_a_client_that_shuts_down_its_output_still_gets_its_replies(daemon):
    client = daemon.connect()
    client.send(
        load_clip("c", SAMPLES, id=1),
        make_command("server.stats", 2, after=100),
        b'{"id":3,"method":"session.sync"}',
    )
    client.socket.shutdown(socket.SHUT_WR)
    assert client.reply(1)["result"]["frames"] == 2400
    assert "closed" in client.reply(2)["error"]["message"]
    assert "result" in client.reply(3)
    assert all(b'"id"' not in line for line in client.lines)


def test_a_message_may_arrive_one_byte_at_a_time(daemon):
    client = daemon.connect()
    for byte in b'\xef\xbb\xbf{"id":"\xc3\xa9","method":"server.stats"}\r\n':
        client.send(bytes([byte]))
        daemon.connect().stats()
    assert client.reply("é")["result"]["rate"] == RATE


@pytest.mark.parametrize(
    "move_command", [set_voice("v", bus="removed"), set_bus("original", parent="removed")]
)
def test_removing_a_bus_cancels_an_imminent_scheduled_move_to_it(daemon, move_command):
    client = daemon.connect()
    client.send(
        load_clip("c", make_tone(100)),
        create_bus("original"),
        create_bus("removed", volume=0),
        play_voice("c", "v", loop=True, bus="original"),
    )
    client.wait_for_playback(0.02)
    client.call(move_command["method"], **move_command["params"], after=0.015)
    client.call("bus.remove", bus="removed")
    client.wait_for_playback(0.2)
    client.call("voice.set", voice="v", volume=0.5)
    client.wait_for_playback(0.2)
    output = trim_silence(daemon.recording())[-RATE // 10 :, 0]
    assert compute_rms(output) == pytest.approx(0.25 / 2**0.5, rel=0.1)
