"""Streamed clips and push streams in real time."""

import os
import signal
import subprocess

import numpy as np
import pytest
from numpy.testing import assert_allclose

from support.commands import make_command, play_voice
from support.daemon import wait_until
from support.sound import (
    CLICK_LIMIT_DB,
    RATE,
    measure_click_db,
    encode_base64,
    make_noise,
    trim_silence,
    to_s16,
    make_tone,
    write_encoded,
)


def load_stream(clip, path):
    return make_command("clip.load", clip=clip, path=str(path), stream=True)


def find_decoder_pids(daemon):
    children = subprocess.check_output(["pgrep", "-P", str(daemon.process.pid)], text=True)
    return [int(pid) for pid in children.split()]


def test_streams_of_one_batch_stay_synchronised_through_a_seek(daemon, tmp_path):
    for name in "a.wav", "a.flac":
        write_encoded(tmp_path / name, to_s16(make_noise(3 * RATE)))
    client = daemon.connect()
    client.send(
        [
            load_stream("a", tmp_path / "a.wav"),
            load_stream("b", tmp_path / "a.flac"),
            play_voice("a", "v", pan=-1),
            play_voice("b", pan=1),
        ]
    )
    wait_until(lambda: client.call("voice.get", voice="v")["seconds"] > 0.1)
    client.call("voice.seek", all=True, seconds=2.8)
    assert client.notification("voice.finished")["reason"] == "ended"
    output = trim_silence(daemon.recording())
    assert len(output) > 0.3 * RATE and np.array_equal(output[:, 0], output[:, 1])


@pytest.fixture
def streaming_client(daemon, tmp_path):
    write_encoded(tmp_path / "a.flac", make_tone(100, 30))
    client = daemon.connect()
    client.send(load_stream("c", tmp_path / "a.flac"), play_voice("c", "v", fade=0.01))
    wait_until(lambda: client.call("voice.get", voice="v")["seconds"] > 0.05)
    return client


def test_a_stream_fades_on_underrun_and_resumes_at_the_current_position(daemon, streaming_client):
    suspended_pids = find_decoder_pids(daemon)
    for pid in suspended_pids:
        os.kill(pid, signal.SIGSTOP)
    wait_until(lambda: streaming_client.call("voice.get", voice="v")["virtual"])
    streaming_client.wait_for_playback(0.05)
    for pid in suspended_pids:
        os.kill(pid, signal.SIGCONT)
    wait_until(lambda: not streaming_client.call("voice.get", voice="v")["virtual"])
    streaming_client.wait_for_playback(0.1)
    recording = daemon.recording()
    assert measure_click_db(recording) < CLICK_LIMIT_DB
    output = trim_silence(recording)[:, 0]
    assert np.sum(output == 0) > 2400
    assert_allclose(
        output[-2400:-300],
        make_tone(100, 30)[1:][len(output) - 2400 : len(output) - 300],
        atol=1e-3,
    )


def test_a_killed_decoder_does_not_end_the_stream(daemon, streaming_client):
    for pid in find_decoder_pids(daemon):
        os.kill(pid, signal.SIGKILL)
    streaming_client.wait_for_playback(1.6)
    output = trim_silence(daemon.recording())[:, 0]
    assert_allclose(
        output[-2400:-300],
        make_tone(100, 30)[1:][len(output) - 2400 : len(output) - 300],
        atol=1e-3,
    )


def test_a_push_accepts_only_the_frames_that_fit_in_the_buffer(daemon):
    samples = make_noise(RATE).astype("<f4")
    client = daemon.connect()
    client.call("voice.open", voice="v", format="f32", rate=RATE, channels=1, buffer=0.6)
    sent_frames, partial_push_count = 0, 0
    while sent_frames < len(samples):
        data = encode_base64(samples[sent_frames:].tobytes())
        sent_frames += client.call("voice.push", voice="v", data=data, end=True)["frames"]
        partial_push_count += sent_frames < len(samples)
        client.wait_for_playback(0.02)
    assert client.notification("voice.finished")["reason"] == "ended" and partial_push_count
    assert np.array_equal(trim_silence(daemon.recording())[:, 0], samples)
