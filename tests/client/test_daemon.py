"""C programs that play through libvoltex_client and the real daemon."""

import os
import signal
import subprocess

import numpy as np
import pytest
from client.game_process import run_game, pause_game
from support.programs import BUILD, TIMEOUT_SECONDS
from support.sound import (
    RATE,
    measure_click_db,
    make_noise,
    compute_rms,
    trim_silence,
    make_tone,
    encode_wav,
)

SCENARIOS = BUILD / "tests" / "bin" / "client_scenarios"


def run_program(pipe, *command, status=0):
    process = subprocess.run(
        command,
        env={**os.environ, "VOLTEX_PIPE": str(pipe)},
        text=True,
        capture_output=True,
        timeout=2 * TIMEOUT_SECONDS,
    )
    assert process.returncode == status, process.stderr
    return process


def run_in_steps(daemon, scenario, *steps):
    """Calls the next of `steps` each time that the scenario waits for the test."""
    try:
        with run_game(
            [SCENARIOS, scenario], env={**os.environ, "VOLTEX_PIPE": daemon.pipe}
        ) as game:
            for step in steps:
                with pause_game(game):
                    step(daemon)
    finally:
        resume_process(daemon)


def suspend_process(daemon):
    daemon.process.send_signal(signal.SIGSTOP)
    os.waitid(os.P_PID, daemon.process.pid, os.WSTOPPED)


def resume_process(daemon):
    daemon.process.send_signal(signal.SIGCONT)


def test_a_file_plays_sample_for_sample(daemon, tmp_path):
    samples = make_noise(RATE // 2, channels=2)
    path = tmp_path / "bruit é 音.wav"
    path.write_bytes(encode_wav(samples))
    run_program(daemon.pipe, SCENARIOS, "play_file", path)
    daemon.connect().wait_for_playback(0.05)
    np.testing.assert_allclose(trim_silence(daemon.recording()), samples, atol=1e-4)


@pytest.mark.parametrize(
    "content, expected_prefix",
    [
        (None, 'voltex_clip_load: cannot read "{}": No such file'),
        (b"", 'voltex_clip_load: cannot read "{}": the file is empty'),
        (b"This is not a sound.", "clip.load: cannot load {}: "),
    ],
)
def test_an_invalid_file_gives_one_error(daemon, tmp_path, content, expected_prefix):
    path = tmp_path / "bad.wav"
    if content is not None:
        path.write_bytes(content)
    (message,) = run_program(daemon.pipe, SCENARIOS, "fail_to_load", path).stdout.splitlines()
    assert message.startswith(expected_prefix.format(path))


def test_scheduled_plays_are_an_exact_time_apart(daemon):
    run_program(daemon.pipe, SCENARIOS, "schedule_plays")
    daemon.connect().wait_for_playback(0.05)
    expected = np.zeros(RATE // 4 + 100)
    expected[:100] = expected[-100:] = 0.25
    np.testing.assert_allclose(trim_silence(daemon.recording())[:, 0], expected, atol=1e-4)


@pytest.mark.parametrize("scenario", ["query_state", "call_from_threads", "check_close_on_exec"])
def test_scenario(daemon, scenario):
    run_program(daemon.pipe, SCENARIOS, scenario)


def test_a_named_voice_in_a_persistent_scene_survives_the_game(daemon):
    run_program(daemon.pipe, SCENARIOS, "leave_persistent_scene")
    client = daemon.connect()
    client.call("scene.open", scene="level")
    client.call("session.sync")
    assert client.call("voice.get", voice="hum")["state"] == "playing"


def test_a_suspended_daemon_blocks_no_call_and_loses_no_stop_command(daemon):
    run_in_steps(daemon, "survive_suspended_daemon", suspend_process, resume_process)


def test_the_game_survives_a_daemon_that_is_killed_during_a_write(daemon):
    run_in_steps(daemon, "survive_killed_daemon", suspend_process, lambda daemon: daemon.kill())


def test_a_play_does_not_wait_for_a_large_upload(daemon):
    run_in_steps(daemon, "play_during_an_upload", suspend_process, resume_process)


def test_a_missing_daemon_is_reported(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("VOLTEX_DAEMON", "/no/daemon")
    process = run_program("nobody.sock", BUILD / "bin" / "voltex_demo", status=1)
    assert process.stderr == (
        "voltex_connect: nobody.sock: voltexaudiod is not running there, and "
        "cannot start /no/daemon: No such file or directory\n"
    )


def test_the_first_example_circles_to_the_right_and_then_the_left(daemon, tmp_path):
    path = tmp_path / "tone.wav"
    path.write_bytes(encode_wav(make_tone(100)))
    run_program(daemon.pipe, BUILD / "bin" / "voltex_first", path)
    samples = trim_silence(daemon.recording())
    left, right = compute_rms(samples[RATE // 2 : RATE * 5 // 4])
    assert right > 3 * left
    left, right = compute_rms(samples[RATE * 5 // 2 : RATE * 13 // 4])
    assert left > 3 * right
    assert measure_click_db(samples) < -50


def test_the_demo_pans_and_fades_out_below_full_scale(daemon):
    run_program(daemon.pipe, BUILD / "bin" / "voltex_demo")
    samples = trim_silence(daemon.recording())
    assert len(samples) > 9 * RATE and 0.1 < np.abs(samples).max() < 0.9
    levels = np.array([compute_rms(part) for part in np.array_split(samples, 40)])
    balance = levels[:, 1] / levels[:, 0]
    assert balance.max() > 2 and balance.min() < 0.5
    assert np.abs(samples[-RATE // 50 :]).max() < 0.02
