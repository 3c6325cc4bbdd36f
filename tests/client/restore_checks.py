"""Tests of daemon crash recovery that run on every platform. Each takes a `harness` fixture."""

import json
import os
import signal
from contextlib import suppress
from pathlib import Path

import numpy as np
from client.game_process import run_game, pause_game
from support.daemon import wait_until
from support.sound import (
    RATE,
    measure_click_db,
    to_db,
    read_wav,
    trim_silence,
    make_tone,
    measure_tone_level,
    encode_wav,
)


class GameHarness:
    """Runs games and daemons in a directory. A subclass defines `command`, `env` and
    `start_daemon`."""

    def __init__(self, directory):
        self.directory = directory
        self.private_output = directory / "private output.wav"

    def start_game(self, scenario, daemon_mode, status=0, **options):
        private_flags = ["--backend", "wav", "--output", self.private_output.name]
        flags = [] if daemon_mode == "shared" else private_flags
        return run_game(
            [*self.command, scenario, daemon_mode, *flags],
            status,
            cwd=self.directory,
            env=self.env,
            **options,
        )

    def list_private_daemons(self):
        """Returns the process ids of the private daemons that this harness's games have started."""
        pids = []
        for process in Path("/proc").glob("[0-9]*"):
            with suppress(OSError):
                if (
                    b"--private" in (process / "cmdline").read_bytes()
                    and (process / "cwd").resolve() == self.directory
                ):
                    pids.append(int(process.name))
        return pids


def read_partial_recording(path):
    """Reads a stereo WAV file whose header may not have been finalised."""
    data = path.read_bytes()
    start = data.index(b"data") + 8
    return np.frombuffer(data, "<f4", (len(data) - start) // 8 * 2, start).reshape(-1, 2)


def capture_output(daemon, seconds=0.4):
    """Skips `seconds` of the daemon's output, and returns the next 0.1 s."""
    end = len(read_partial_recording(daemon.output)) + round(seconds * RATE)
    wait_until(
        lambda: len(read_partial_recording(daemon.output)) >= end + RATE // 10, "the recording"
    )
    return read_partial_recording(daemon.output)[end : end + RATE // 10]


def measure_levels_db(samples):
    return {
        hz: to_db(np.array([measure_tone_level(channel, hz) for channel in samples.T])).clip(-80)
        for hz in range(200, 1001, 100)
    }


def test_every_type_of_state_gives_the_same_output_after_a_restore(harness):
    for hz in (200, 900):
        (harness.directory / f"{hz}.wav").write_bytes(encode_wav(make_tone(hz, 0.1, 0.1)))
    (harness.directory / "bank.json").write_text(
        json.dumps(
            {
                "version": 1,
                "clips": {"drone": "900.wav"},
                "events": {"hum": {"clip": "drone", "loop": True, "volume": 0.4}, "signal": {}},
            }
        )
    )
    daemon = harness.start_daemon()
    with harness.start_game("restore_full_scene", "shared") as game:
        with pause_game(game):
            before = measure_levels_db(capture_output(daemon))
            daemon.kill()
            daemon = harness.start_daemon()
        with pause_game(game):
            after = measure_levels_db(capture_output(daemon))
            samples = read_partial_recording(daemon.output)
            scenes = daemon.connect().call("scene.list")["scenes"]
    assert "level" in [scene["scene"] for scene in scenes]
    assert {hz for hz, level in before.items() if level.max() == -80} == {600, 700}
    for hz in before:
        np.testing.assert_allclose(after[hz], before[hz], atol=0.2, err_msg=f"{hz} Hz")
    assert measure_click_db(np.pad(samples, ((RATE // 10, 0), (0, 0)))) < -60


def test_a_restored_voice_fades_in_at_its_estimated_position(harness):
    daemon = harness.start_daemon()
    with harness.start_game("restore_positions", "shared") as game:
        with pause_game(game):
            daemon.kill()
        with pause_game(game):
            daemon = harness.start_daemon()
    samples = daemon.recording()[:, 0]
    start = np.flatnonzero(samples)[0]
    assert start < RATE // 2
    assert samples[start + RATE // 10] / 0.02 > 5.7
    assert np.abs(np.diff(samples[: start + RATE // 2])).max() < 0.001


def test_a_push_stream_accepts_every_sample_and_is_reopened(harness):
    daemon = harness.start_daemon()
    with harness.start_game("restore_push_stream", "shared") as game:
        with pause_game(game):
            daemon.kill()
            daemon = harness.start_daemon()
    samples = trim_silence(daemon.recording())[:, 0]
    assert abs(len(samples) - RATE) < RATE // 100
    assert abs(measure_tone_level(samples[RATE // 10 : -RATE // 10], 400) - 0.1) < 0.001


def assert_ends_with_the_tone(path):
    samples = trim_silence(read_wav(path)[0])[:, 0]
    assert abs(measure_tone_level(samples[-RATE // 5 : -RATE // 10], 400) - 0.1) < 0.001


def test_a_private_daemon_is_restarted_and_exits_with_the_game(harness):
    with harness.start_game("survive_repeated_restarts", "any") as game:
        for _ in range(3):
            with pause_game(game, b"k"):
                (daemon,) = harness.list_private_daemons()
                os.kill(daemon, signal.SIGKILL)
        with pause_game(game):
            assert len(harness.list_private_daemons()) == 1
    wait_until(lambda: not harness.list_private_daemons(), "the daemon to exit")
    assert_ends_with_the_tone(harness.private_output)


def test_a_private_daemon_exits_when_the_game_is_killed(harness):
    shared = harness.start_daemon()
    with harness.start_game("survive_repeated_restarts", "private", status=-signal.SIGKILL) as game:
        assert game.stdout.readline().strip() == b"waiting"
        assert len(harness.list_private_daemons()) == 1
        game.kill()
    wait_until(lambda: not harness.list_private_daemons(), "the daemon to exit")
    assert not shared.recording().any()


def test_a_private_daemon_replaces_a_shared_one_that_does_not_restart(harness):
    shared = harness.start_daemon()
    with harness.start_game("survive_repeated_restarts", "any") as game:
        with pause_game(game, b"k"):
            assert not harness.list_private_daemons()
            shared.kill()
        with pause_game(game):
            assert len(harness.list_private_daemons()) == 1
    assert_ends_with_the_tone(harness.private_output)


def restart_daemon_repeatedly(harness, count, measure):
    """Restarts the daemon `count` times. Returns `measure(game)` from before and after each."""
    daemon, measurements = harness.start_daemon(), []
    with harness.start_game("survive_repeated_restarts", "shared") as game:
        for _ in range(count):
            with pause_game(game, b"k"):
                measurements.append(measure(game))
                daemon.kill()
                daemon = harness.start_daemon()
        with pause_game(game):
            measurements.append(measure(game))
    daemon.stop()
    assert_ends_with_the_tone(daemon.output)
    return measurements
