"""Starting and stopping the daemon, and the lifetime of its pipe."""

import signal

import numpy as np
import pytest

from support.commands import set_voice, load_clip, play_voice
from support.daemon import wait_until
from support.programs import get_build_setting, run_daemon
from support.sound import (
    CLICK_LIMIT_DB,
    measure_click_db,
    make_noise,
    read_wav,
    trim_silence,
    make_tone,
)


@pytest.mark.parametrize("signal_number", [signal.SIGINT, signal.SIGTERM])
def test_a_signal_fades_the_output_and_leaves_a_complete_file(daemon, signal_number):
    client = daemon.connect()
    client.call("scene.open", scene="persistent", keep=True)
    client.send(load_clip("c", make_tone(100)), play_voice("c", loop=True, fade=0.01))
    client.call("session.sync")
    client.wait_for_playback(0.1)
    daemon.stop(signal_number)
    samples, rate = read_wav(daemon.output)
    assert rate == 48000 and samples.shape[1] == 2
    assert len(trim_silence(samples)) > 4800 and not samples[-600:].any()
    assert measure_click_db(samples) < CLICK_LIMIT_DB
    assert not daemon.pipe.exists()


def test_a_second_daemon_fails_without_affecting_the_first(daemon):
    second_process = run_daemon(
        "--pipe", daemon.pipe, "--backend", "wav", "--output", daemon.output
    )
    assert second_process.returncode == 1 and "already" in second_process.stderr
    client = daemon.connect()
    client.send(load_clip("c", [0.5] * 100), play_voice("c"))
    client.call("session.sync")
    client.wait_for_playback(0.02)
    assert np.array_equal(trim_silence(daemon.recording()), np.full((100, 2), 0.5))


def test_a_stale_socket_is_replaced(start_daemon):
    first_daemon = start_daemon()
    first_daemon.kill()
    assert first_daemon.pipe.exists()
    assert start_daemon(pipe=first_daemon.pipe).connect().stats()["clients"] == 1


def test_a_private_daemon_exits_when_its_input_closes(tmp_path):
    process = run_daemon("--pipe", "pipe", "--backend", "null", "--private", cwd=tmp_path)
    assert process.returncode == 0 and "listening on" in process.stderr


def test_the_mixer_options_set_the_output_format(start_daemon):
    daemon = start_daemon("--rate", "22050", "--layout", "mono", "--block", "100")
    hello = daemon.connect().call("session.hello", version=1)
    assert (hello["rate"], hello["channels"], hello["block"]) == (22050, 1, 100)
    samples, rate = daemon.recording(), read_wav(daemon.output)[1]
    assert rate == 22050 and samples.shape[1] == 1


def test_a_suspended_device_gets_no_output_while_the_clock_runs(daemon):
    client = daemon.connect()
    assert client.call("device.list")["backend"] == "wav"
    client.request(load_clip("c", [0.5] * 100))
    client.call("device.suspend")
    client.call("voice.play", clip="c", voice="while suspended")
    client.notification("voice.finished")
    client.call("device.resume")
    client.call("voice.play", clip="c", voice="after resume", volume=0.5, after=0.02)
    client.notification("voice.finished")
    assert np.array_equal(trim_silence(daemon.recording()), np.full((100, 2), 0.25))


@pytest.mark.parametrize(
    "flags, expected_message", [(["--backend", "wav"], "--output"), (["--backend", "jack"], "jack")]
)
def test_a_back_end_that_cannot_start_reports_the_cause(tmp_path, flags, expected_message):
    process = run_daemon("--pipe", "pipe", *flags, cwd=tmp_path)
    assert process.returncode == 1 and expected_message in process.stderr
    assert not (tmp_path / "pipe").exists()


def test_a_corrupt_cubeb_library_is_reported_and_does_not_affect_a_render(
    tmp_path, monkeypatch, render
):
    (tmp_path / "libcubeb.so.0").write_text("damaged")
    monkeypatch.setenv("LD_LIBRARY_PATH", str(tmp_path))
    process = run_daemon("--pipe", "pipe", "--backend", "cubeb", cwd=tmp_path)
    assert process.returncode == 1 and f"{tmp_path}/libcubeb.so.0" in process.stderr
    assert np.any(render([load_clip("c", make_tone(440, 0.1)), play_voice("c")]).samples)


@pytest.mark.skipif(
    bool(get_build_setting("VOLTEX_SANITIZE")), reason="sanitizers retain freed memory"
)
def test_the_memory_of_a_closed_scenes_clips_is_released(daemon, tmp_path):
    make_noise(50_000).astype("<f4").tofile(tmp_path / "raw")
    client = daemon.connect()
    initial_mb = daemon.get_resident_mb()
    for index in range(200):
        client.call(
            "clip.load",
            clip=f"c{index}",
            path=str(tmp_path / "raw"),
            format="f32",
            rate=44100,
            channels=1,
        )
    client.send(
        play_voice("c0", "v", loop=True), *[[set_voice("v", pan=1, after=1000)] * 10_000] * 20
    )
    client.call("session.sync")
    assert daemon.get_resident_mb() > initial_mb + 60
    client.close()
    wait_until(lambda: daemon.get_resident_mb() < initial_mb + 10, "the memory to be released")
