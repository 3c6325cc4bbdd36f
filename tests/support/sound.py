"""Generates test signals, reads and writes WAV files, and measures output."""

import base64
import struct
import subprocess

import numpy as np

RATE = 48000
CLICK_LIMIT_DB = -50


def to_db(level):
    return 20 * np.log10(np.maximum(level, 1e-12))


def compute_rms(samples):
    return np.sqrt(np.mean(np.square(samples, dtype=np.float64), axis=0))


def make_tone(hz, seconds=1.0, level=0.5, rate=RATE):
    return level * np.sin(2 * np.pi * hz * np.arange(round(seconds * rate)) / rate)


def make_noise(frames, level=0.25, seed=1, channels=None):
    shape = frames if channels is None else (frames, channels)
    return np.random.default_rng(seed).uniform(-level, level, shape)


def to_s16(samples):
    return np.round(np.asarray(samples) * 32768).clip(-32768, 32767).astype("<i2")


def _to_frame_array(samples):
    samples = np.asarray(samples)
    samples = samples if samples.dtype == np.int16 else samples.astype("<f4")
    return samples.reshape(len(samples), -1)


def _encode_chunk(name, body):
    return name + struct.pack("<I", len(body)) + body + b"\0" * (len(body) % 2)


def encode_wav(samples, rate=RATE, loop=None):
    """Encodes int16 samples as 16-bit PCM and others as float. `loop` is (start, exclusive end)."""
    samples = _to_frame_array(samples)
    channels, sample_size = samples.shape[1], samples.itemsize
    chunks = _encode_chunk(
        b"fmt ",
        struct.pack(
            "<HHIIHH",
            1 if sample_size == 2 else 3,
            channels,
            rate,
            rate * channels * sample_size,
            channels * sample_size,
            8 * sample_size,
        ),
    )
    chunks += _encode_chunk(b"data", samples.tobytes())
    if loop:
        chunks += _encode_chunk(
            b"smpl",
            struct.pack("<15I", 0, 0, 0, 60, 0, 0, 0, 1, 0, 0, 0, loop[0], loop[1] - 1, 0, 0),
        )
    return _encode_chunk(b"RIFF", b"WAVE" + chunks)


def write_encoded(path, samples, *options):
    """Encodes `samples` in the format of the extension of `path`. `options` go to FFmpeg."""
    subprocess.run(
        ["ffmpeg", "-v", "error", "-y", "-i", "-", *options, path],
        input=encode_wav(samples),
        check=True,
    )
    return path


def encode_base64(data):
    return base64.b64encode(data).decode()


def make_raw_clip_params(samples, rate=RATE):
    """Returns the parameters of a clip.load that carries `samples` as raw PCM."""
    samples = _to_frame_array(samples)
    return {
        "data": encode_base64(samples.tobytes()),
        "rate": rate,
        "channels": samples.shape[1],
        "format": "s16" if samples.itemsize == 2 else "f32",
    }


def read_wav(path):
    """Reads a 32-bit float WAV file. Returns (array of frames by channels, sample rate)."""
    data = path.read_bytes()
    assert data[:4] == b"RIFF" and data[8:12] == b"WAVE"
    offset = 12
    while True:
        name, size = struct.unpack_from("<4sI", data, offset)
        offset += 8
        if name == b"fmt ":
            _, channels, rate, _, _, bits = struct.unpack_from("<HHIIHH", data, offset)
            assert bits == 32
        if name == b"data":
            assert offset + size <= len(data)
            samples = np.frombuffer(data, "<f4", size // 4, offset).astype(np.float64)
            return samples.reshape(-1, channels), rate
        offset += size + size % 2


def fit_tone(samples, hz, rate=RATE):
    """Fits a sine at `hz` to one channel. Returns (amplitude, residual samples)."""
    phase = 2 * np.pi * hz * np.arange(len(samples)) / rate
    basis = np.stack([np.sin(phase), np.cos(phase)], axis=1)
    weights = np.linalg.solve(basis.T @ basis, basis.T @ samples)
    return np.hypot(*weights), samples - basis @ weights


def measure_tone_level(samples, hz, rate=RATE):
    return fit_tone(samples, hz, rate)[0]


def measure_band_rms(samples, low_hz, high_hz, rate=RATE):
    window = np.kaiser(len(samples), 14)
    power = np.abs(np.fft.rfft(samples * window)) ** 2
    hz = np.fft.rfftfreq(len(samples), 1 / rate)
    band_power = power[(hz >= low_hz) & (hz <= high_hz)].sum()
    return np.sqrt(2 * band_power / (len(samples) * np.sum(window**2)))


def measure_click_db(samples, rate=RATE):
    """Returns the peak above 2 kHz in any channel in dBFS, excluding the first and last 11 ms."""
    half_length = round(0.0107 * rate)
    offsets = np.arange(-half_length, half_length + 1)
    low_pass = np.sinc(2 * 2000 / rate * offsets) * np.kaiser(len(offsets), 10)
    high_pass = (offsets == 0) - low_pass / low_pass.sum()
    channels = np.reshape(samples, (len(samples), -1)).T
    return to_db(
        max(np.abs(np.convolve(channel, high_pass, "valid")).max() for channel in channels)
    )


def trim_silence(samples):
    """Returns `samples` without leading and trailing silence."""
    nonzero_frames = np.flatnonzero(np.abs(np.reshape(samples, (len(samples), -1))).max(axis=1))
    assert len(nonzero_frames), "all samples are zero"
    return samples[nonzero_frames[0] : nonzero_frames[-1] + 1]
