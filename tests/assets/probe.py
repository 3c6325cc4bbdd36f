"""Drives the asset_probe program, natively or under Wine."""

import subprocess
from dataclasses import dataclass

import numpy as np

from support.programs import BUILD, TIMEOUT_SECONDS, SOURCE

BY_LENGTH, STREAM, RESIDENT = range(3)  # the values of load_streaming
PCM_S16 = 0
BLOCK_FRAMES = 4096
IS_WINDOWS_BUILD = (BUILD / "bin/asset_probe.exe").exists()


class CommandError(Exception):
    pass


@dataclass
class Clip:
    rate: int
    channels: int
    frames: int
    loop: tuple | None
    is_s16: bool
    is_streamed: bool
    speakers: list


def convert_to_probe_path(path):
    return f"Z:{path}" if IS_WINDOWS_BUILD else str(path)


class Probe:
    def __init__(self, output_directory):
        command = (
            [SOURCE / "scripts/lib/run-in-wine", BUILD / "bin/asset_probe.exe"]
            if IS_WINDOWS_BUILD
            else [BUILD / "bin/asset_probe"]
        )
        self.process = subprocess.Popen(
            command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, encoding="utf-8"
        )
        self.output_path = output_directory / "samples"

    def close(self):
        self.process.stdin.close()
        assert self.process.wait(TIMEOUT_SECONDS) == 0

    def _run_command(self, command, path):
        print(command, convert_to_probe_path(path), file=self.process.stdin, flush=True)
        reply = self.process.stdout.readline()
        if reply.startswith("error"):
            raise CommandError(reply)
        return [int(field) for field in reply.split()]

    def _read_output(self):
        if self.clip.is_s16:
            return np.fromfile(self.output_path, "<i2") / np.float32(32768)
        return np.fromfile(self.output_path, "<f4")

    def load(self, path, streaming=RESIDENT, max_bytes=0):
        reply = self._run_command(f"load {streaming} {max_bytes}", path)
        rate, channels, frames, loop_start, loop_end, pcm_format, is_streamed, *speakers = reply
        self.clip = Clip(
            rate=rate,
            channels=channels,
            frames=frames,
            loop=(loop_start, loop_end) if loop_end else None,
            is_s16=pcm_format == PCM_S16,
            is_streamed=bool(is_streamed),
            speakers=speakers,
        )
        return self.clip

    def read_samples(self):
        """Returns the samples of the resident clip, with a row for each channel."""
        self._run_command("save", self.output_path)
        return self._read_output().reshape(self.clip.channels, -1)

    def read_stream(self, start_frame, max_frames, is_looping=False):
        """Plays the streamed clip, and returns its samples with a row for each channel."""
        command = f"play {start_frame} {max_frames} {int(is_looping)}"
        (frame_count,) = self._run_command(command, self.output_path)
        blocks = self._read_output().reshape(-1, self.clip.channels, BLOCK_FRAMES)
        return np.hstack(blocks)[:, :frame_count]


def assert_stream_matches(probe, path, expected, start_frames, tolerance=1e-5):
    """Streams `path` from each of `start_frames`, and compares the samples with `expected`."""
    assert probe.load(path, STREAM).frames == expected.shape[1]
    for start in start_frames:
        np.testing.assert_allclose(
            probe.read_stream(start, 20000),
            expected[:, start : start + 20000],
            rtol=0,
            atol=tolerance,
            err_msg=f"from frame {start}",
        )
