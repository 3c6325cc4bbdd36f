import contextlib
import re
import subprocess
import time
from pathlib import Path

import pytest

from live.device_checks import (
    LEVEL,
    DeviceChecks,
    assert_tone,
    wait_for_clock,
    wait_for_stream_close,
    assert_output_resumes,
    assert_left_tone,
    play_left_tone,
    write_tone,
)
from live.pulse import raise_priority
from support.daemon import wait_until
from support.programs import BUILD, TIMEOUT_SECONDS, SOURCE


@pytest.fixture
def start(start_daemon, pulse):
    known_leaks = {"LSAN_OPTIONS": f"suppressions='{SOURCE}/tests/live/lsan-suppressions.txt'"}

    def start_on_pulse(*flags):
        with raise_priority():
            return start_daemon("--backend", "auto", *flags, env={**pulse.env, **known_leaks})

    return start_on_pulse


@pytest.fixture
def get_device_name():
    return str


class TestDevices(DeviceChecks):
    pass


def test_a_game_plays_on_the_right_without_a_gap(pulse, start, tmp_path):
    command = [BUILD / "tests/bin/play_on_the_right", write_tone(tmp_path / "tone.wav")]
    with subprocess.Popen(
        command, stdin=subprocess.PIPE, env={"VOLTEX_PIPE": start().pipe}
    ) as game:
        assert_tone(pulse.record("stereo_48k", 3), [0, LEVEL])
    assert game.returncode == 0
    pulse.wait_for_silence("stereo_48k")


def test_output_starts_when_the_first_device_appears(pulse, start):
    with pulse.stop_temporarily():
        daemon = start()
        client = play_left_tone(daemon)
        wait_for_clock(client)
        device_list = client.call("device.list")
        assert (device_list["current"], device_list["devices"]) == ("no device", [])
        assert len(daemon.log().splitlines()) < 10, "polling for a device floods the log"
    assert_output_resumes(pulse)
    assert client.notification("device.changed") == {"device": "stereo_48k"}


def test_a_new_default_device_is_used_and_reported(pulse, start):
    client = play_left_tone(start())
    try:
        pulse.run_pactl("set-default-sink", "stereo_44k")
        assert client.notification("device.changed") == {"device": "stereo_44k"}
        assert_left_tone(pulse, "stereo_44k")
    finally:
        pulse.run_pactl("set-default-sink", "stereo_48k")


def test_voltexctl_switches_to_a_device_and_back_to_the_default(pulse, start):
    daemon = start()
    play_left_tone(daemon)

    def select_device(name):
        return subprocess.run(
            [BUILD / "bin/voltexctl", "--pipe", daemon.pipe, "device", name],
            capture_output=True,
            text=True,
            timeout=TIMEOUT_SECONDS,
        )

    for name, active_sink, silent_sink in ("stereo_44k", "stereo_44k", "stereo_48k"), (
        "default",
        "stereo_48k",
        "stereo_44k",
    ):
        assert select_device(name).returncode == 0
        assert_left_tone(pulse, active_sink)
        pulse.wait_for_silence(silent_sink)
    process = select_device("tuba")
    assert process.returncode == 1 and 'no device "tuba"' in process.stderr
    assert_left_tone(pulse, "stereo_48k")


def test_an_idle_daemon_has_no_wakeups_and_resumes_on_the_current_default_device(pulse, start):
    daemon = start("--rest-after", "0.2")

    def get_context_switch_counts():
        status_paths = Path(f"/proc/{daemon.process.pid}/task").glob("*/status")
        with contextlib.suppress(OSError):  # a thread has just exited
            return [
                re.findall(r"ctxt_switches:\s*(\d+)", path.read_text()) for path in status_paths
            ]

    def is_every_thread_idle():
        initial_counts = get_context_switch_counts()
        time.sleep(0.6)
        return initial_counts and get_context_switch_counts() == initial_counts

    wait_for_stream_close(pulse)
    if "tsan" not in BUILD.name:  # ThreadSanitizer has a background thread
        wait_until(is_every_thread_idle, "every thread to sleep")
    try:
        pulse.run_pactl("set-default-sink", "stereo_44k")
        client = play_left_tone(daemon)
        assert_left_tone(pulse, "stereo_44k")
        assert client.notification("device.changed") == {"device": "stereo_44k"}
    finally:
        pulse.run_pactl("set-default-sink", "stereo_48k")


def test_an_unplugged_selected_device_is_reopened_and_not_replaced(pulse, start):
    daemon = start("--device", "stereo_44k")
    play_left_tone(daemon)
    pulse.remove_sink("stereo_44k")
    try:
        wait_until(lambda: "lost the sound device" in daemon.log(), "the device loss")
        pulse.wait_for_silence("stereo_48k")
    finally:
        pulse.add_sink("stereo_44k")
    assert pulse.measure_time_until_sound("stereo_44k") < 0.5
    assert_left_tone(pulse, "stereo_44k")
