"""A private PulseAudio server with null sinks, and functions that record them."""

import contextlib
import os
import subprocess
import sys
import tempfile
import time
import warnings
from pathlib import Path

import numpy as np

from support.daemon import wait_until
from support.programs import TIMEOUT_SECONDS
from support.sound import RATE

# Each value is (rate, speakers in WAV order). The first sink is the default.
SINKS = {
    "stereo_48k": (RATE, ["front-left", "front-right"]),
    "stereo_44k": (44100, ["front-left", "front-right"]),
    "surround_51": (
        RATE,
        ["front-left", "front-right", "front-center", "lfe", "rear-left", "rear-right"],
    ),
    "quad": (RATE, ["front-left", "front-right", "rear-left", "rear-right"]),
    "surround_61": (
        RATE,
        [
            "front-left",
            "front-right",
            "front-center",
            "lfe",
            "rear-center",
            "side-left",
            "side-right",
        ],
    ),
}


class StallWarning(UserWarning):
    """A test recorded again, or used a recording during which the machine stalled."""


def format_sink_module(name):
    rate, speakers = SINKS[name]
    return (
        f"module-null-sink sink_name={name} rate={rate} format=float32le norewinds=1 "
        f"channel_map={','.join(speakers)} sink_properties=device.description={name}"
    )


@contextlib.contextmanager
def raise_priority():
    """Processes that start in this context get a nice value of -15, if that is permitted."""
    original_priority = os.getpriority(os.PRIO_PROCESS, 0)
    with contextlib.suppress(PermissionError):
        os.setpriority(os.PRIO_PROCESS, 0, min(original_priority, -15))
    try:
        yield
    finally:
        os.setpriority(os.PRIO_PROCESS, 0, original_priority)


def request_realtime_priority():
    """A hardware device never misses a deadline, so the simulated one gets real-time priority."""
    with contextlib.suppress(PermissionError):
        os.sched_setscheduler(0, os.SCHED_RR, os.sched_param(2))


class Pulse:
    def __init__(self):
        self.stall_seconds = 0.01  # half of the daemon's buffer duration
        self.temporary_directory = tempfile.TemporaryDirectory(prefix="voltex")
        self.directory = Path(self.temporary_directory.name)
        self.env = {
            "HOME": str(self.directory),
            "XDG_RUNTIME_DIR": str(self.directory),
            "XDG_CONFIG_HOME": str(self.directory),
            "LC_ALL": "C.UTF-8",
            "DBUS_SESSION_BUS_ADDRESS": "disabled:",
            "PULSE_SERVER": f"unix:{self.directory}/socket",
            "ALSA_CONFIG_PATH": os.devnull,  # prevents a fallback to a real device
            "PULSE_CONFIG": f"{self.directory}/daemon.conf",
        }
        # PulseAudio would otherwise upmix stereo to all of a sink's speakers.
        (self.directory / "daemon.conf").write_text("remixing-use-all-sink-channels = no\n")
        self.start()

    def _spawn(self, *command, **options):
        with raise_priority():
            return subprocess.Popen(
                command,
                env={**os.environ, **self.env},
                preexec_fn=request_realtime_priority,
                **options,
            )

    def start(self):
        modules = [format_sink_module(name) for name in SINKS]
        modules.append(
            f"module-native-protocol-unix socket={self.directory}/socket auth-anonymous=1"
        )
        self.server = self._spawn(
            "pulseaudio",
            "-n",
            "--daemonize=no",
            "--exit-idle-time=-1",
            "--use-pid-file=no",
            "--disable-shm=yes",
            "--log-target=null",
            *(f"--load={module}" for module in modules),
            stderr=subprocess.DEVNULL,
        )
        wait_until(
            lambda: self.run_pactl("set-default-sink", "stereo_48k") is not None, "PulseAudio"
        )

    def stop(self):
        self.server.terminate()
        self.server.wait(TIMEOUT_SECONDS)

    @contextlib.contextmanager
    def stop_temporarily(self):
        self.stop()
        try:
            yield
        finally:
            self.start()

    def close(self):
        self.stop()
        self.temporary_directory.cleanup()

    def run_pactl(self, *arguments):
        """Returns the output of pactl, or None if pactl fails."""
        pactl = self._spawn("pactl", *arguments, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL)
        output = pactl.communicate(timeout=TIMEOUT_SECONDS)[0]
        return None if pactl.returncode else output.decode()

    def add_sink(self, sink):
        self.run_pactl("load-module", *format_sink_module(sink).split())

    def remove_sink(self, sink):
        modules = self.run_pactl("list", "short", "modules").splitlines()
        self.run_pactl(
            "unload-module",
            next(module.split()[0] for module in modules if f"sink_name={sink}" in module),
        )

    def count_streams(self):
        return len(self.run_pactl("list", "short", "sink-inputs").splitlines())

    @contextlib.contextmanager
    def capture(self, sink):
        """Yields read(seconds), which returns the next samples of `sink`, as frames by channels."""
        rate, speakers = SINKS[sink]
        recorder = self._spawn(
            "parec",
            f"--device={sink}.monitor",
            "--format=float32le",
            f"--rate={rate}",
            f"--channel-map={','.join(speakers)}",
            f"--channels={len(speakers)}",
            "--latency-msec=20",
            stdout=subprocess.PIPE,
        )

        def read(seconds):
            frames = round(seconds * rate)
            data = recorder.stdout.read(frames * len(speakers) * 4)
            return np.frombuffer(data, "<f4").reshape(frames, len(speakers)).astype(np.float64)

        with recorder:
            try:
                yield read
            finally:
                recorder.kill()

    def retry_after_stall(self, record_once):
        """Calls `record_once` until the machine does not stall during a call; returns its result.

        The decision to retry never depends on the samples, and the stall monitor has a higher
        priority than the mixer, so a retry cannot hide an underrun that the daemon causes. After
        the timeout, the attempt with the shortest stall is used. A StallWarning reports the number
        of retries in pytest's summary.
        """
        deadline = time.monotonic() + TIMEOUT_SECONDS / 2
        attempts = []
        while True:
            attempts.append(self._measure_stall(record_once))
            if attempts[-1][0] < self.stall_seconds or time.monotonic() > deadline:
                break
        stall_seconds, result = min(attempts, key=lambda attempt: attempt[0])
        if len(attempts) > 1 or stall_seconds >= self.stall_seconds:
            warnings.warn(
                f"retries after a stall: {len(attempts) - 1}; the recording that is used has a "
                f"scheduling latency of {1000 * stall_seconds:.1f} ms "
                f"(limit: {1000 * self.stall_seconds:g} ms)",
                StallWarning,
                stacklevel=2,
            )
        return result

    def _measure_stall(self, function):
        """Returns the longest stall during a call of `function`, in seconds, and its result."""
        with self._spawn(
            sys.executable,
            Path(__file__).with_name("stall_monitor.py"),
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
        ) as stall_monitor:
            stall_monitor.stdout.readline()
            result = function()
            return float(stall_monitor.communicate(timeout=TIMEOUT_SECONDS)[0]), result

    def record(self, sink, seconds):
        """Waits for sound on `sink`, skips its first 0.25 s, and returns the next `seconds`."""

        def record_once():
            with self.capture(sink) as read:
                wait_until(lambda: np.abs(read(0.05)).max() > 0.01, f"sound on {sink}")
                read(0.25)
                return read(seconds)

        return self.retry_after_stall(record_once)

    def measure_time_until_sound(self, sink):
        """Returns the time until sound, by the clock of `sink`, from when the capture starts."""
        with self.capture(sink) as read:
            chunks = []
            wait_until(lambda: chunks.append(read(0.02)) or chunks[-1].any(), f"sound on {sink}")
        return np.flatnonzero(np.concatenate(chunks).any(axis=1))[0] / SINKS[sink][0]

    def wait_for_silence(self, sink):
        with self.capture(sink) as read:
            wait_until(lambda: not read(0.2).any(), f"silence on {sink}")
