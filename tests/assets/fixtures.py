"""Generates test signals, and encodes them as audio files with ffmpeg."""

import functools
import struct
import subprocess

import numpy as np


@functools.cache
def make_sweeps(frame_count, channel_count=2):
    """Returns a read-only row for each channel: its own sine sweep plus noise, in 16-bit steps."""
    seconds = np.arange(frame_count) / 48000
    sweeps = [
        np.sin(2 * np.pi * (200 + 130 * channel + 20 * seconds) * seconds)
        for channel in range(channel_count)
    ]
    noise = np.random.default_rng(1).uniform(-0.01, 0.01, (channel_count, frame_count))
    samples = np.round((0.4 * np.array(sweeps) + noise) * 32768) / 32768
    samples.flags.writeable = False
    return samples


def run_ffmpeg(samples, output_arguments, rate=48000, layout=None):
    """Runs ffmpeg with the rows of `samples` as its input, and returns its standard output."""
    channel_options = ["-channel_layout", layout] if layout else ["-ac", str(len(samples))]
    input_arguments = ["-f", "f32le", "-ar", str(rate), *channel_options, "-i", "-"]
    return subprocess.run(
        ["ffmpeg", "-v", "error", "-y", *input_arguments, *output_arguments],
        input=samples.T.astype("<f4").tobytes(),
        stdout=subprocess.PIPE,
        check=True,
    ).stdout


def encode_file(path, samples, *options, rate=48000, layout=None):
    """Encodes the rows of `samples` with the ffmpeg output `options`, and returns `path`."""
    run_ffmpeg(samples, [*options, path], rate, layout)
    return path


def encode_files(directory, samples, formats, rate=48000, layout=None):
    """Encodes `samples` once for each (suffix, options string) in `formats`.

    Returns a dict from each pair to its path. One ffmpeg process writes all the files, because
    starting it takes longer than encoding most of them.
    """
    paths = {key: directory / f"{index}.{key[0]}" for index, key in enumerate(formats)}
    arguments = [item for (_, options), path in paths.items() for item in (*options.split(), path)]
    run_ffmpeg(samples, arguments, rate, layout)
    return paths


def make_metadata_options(tags):
    """Returns the ffmpeg options string that writes the space-separated NAME=value `tags`."""
    return " ".join(f"-metadata {tag}" for tag in tags.split())


def make_riff_chunk(chunk_id, body, declared_size=None):
    size = len(body) if declared_size is None else declared_size
    return chunk_id + struct.pack("<I", size) + body + bytes(len(body) % 2)
