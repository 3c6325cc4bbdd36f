"""Isolated damage plays as silence and shifts no other audio. A mostly corrupt file is rejected."""

import functools
import json
import re
import struct
import subprocess

import numpy as np
import pytest

from assets.fixtures import encode_file, encode_files, make_sweeps
from assets.probe import RESIDENT, STREAM, CommandError, assert_stream_matches

FRAME_COUNT = 144000
PACKET_MARGIN_FRAMES = 8192  # overlap and the bit reservoir spread a packet's damage this far
OPUS_RECOVERY_FRAMES = 14400
PACKET_FORMATS = {
    "adts": ("aac", "aac"),
    "aac": ("m4a", "aac"),
    "alac": ("m4a", "alac"),
    "flac": ("flac", "flac"),
    "mp3": ("mp3", "libmp3lame"),
    "vbr": ("mp3", "libmp3lame -q:a 4"),
    "bare-mp3": ("mp3", "libmp3lame -write_xing 0"),
    "mp2": ("mp2", "mp2"),
    "mp3-24k": ("mp3", "libmp3lame -ar 24000"),
    "mp4-opus": ("mp4", "libopus"),
    "webm": ("webm", "libopus"),
    "mka-flac": ("mka", "flac"),
}
PAGE_FORMATS = {
    "vorbis": ("ogg", "libvorbis"),
    "opus": ("opus", "libopus"),
    "ogg-flac": ("oga", "flac -page_duration 500000"),
}


@pytest.fixture(scope="module")
def load_intact(probe, tmp_path_factory):
    """Returns a function that gives a format's bytes, decoded samples and packet or page ranges."""
    formats = {
        name: (suffix, f"-c:a {codec}")
        for name, (suffix, codec) in (PACKET_FORMATS | PAGE_FORMATS).items()
    }
    directory = tmp_path_factory.mktemp("intact")
    paths = encode_files(directory, make_sweeps(FRAME_COUNT), formats.values())

    @functools.cache
    def analyze_file(name):
        path = paths[formats[name]]
        probe.load(path)
        return probe.read_samples(), (list_pages if name in PAGE_FORMATS else list_packets)(path)

    return lambda name: (bytearray(paths[formats[name]].read_bytes()), *analyze_file(name))


def list_packets(path):
    """Returns the offset and size of each packet."""
    output = subprocess.run(
        ["ffprobe", "-v", "error", "-show_entries", "packet=pos,size", "-of", "json", path],
        stdout=subprocess.PIPE,
        check=True,
    ).stdout
    block_header_size = 4 if path.suffix in (".webm", ".mka") else 0
    return [
        (int(packet["pos"]) + block_header_size, int(packet["size"]))
        for packet in json.loads(output)["packets"]
    ]


def list_pages(path):
    """Returns the offset and size of each Ogg page after the two header pages."""
    data = path.read_bytes()
    offsets = [match.start() for match in re.finditer(b"OggS", data)][2:] + [len(data)]
    return [(start, end - start) for start, end in zip(offsets, offsets[1:])]


def apply_damage(data, offset, size, damage):
    if damage == "removed":
        del data[offset : offset + size]
    elif damage == "one bit":
        data[offset + size // 2] ^= 0x10
    elif damage == "header":
        data[offset : offset + 2] = b"\x0f\x00"
    elif damage == "zeros":
        data[offset : offset + size] = bytes(size)
    else:
        data[offset : offset + size] = np.random.default_rng(offset).bytes(size)


def assert_damage_is_confined(probe, path, intact, start, end):
    """Asserts that `path` differs from `intact` only in frames start:end. Returns its samples."""
    assert probe.load(path).frames == intact.shape[1]
    samples = probe.read_samples()
    start = max(start, 0)
    np.testing.assert_allclose(samples[:, :start], intact[:, :start], rtol=0, atol=1e-5)
    # AAC's noise generator does not return to the same state, so this compares the power.
    assert np.sum((samples[:, end:] - intact[:, end:]) ** 2) <= 1e-3 * np.sum(intact[:, end:] ** 2)
    last_frame = intact.shape[1] - 1
    start_frames = {
        0,
        start,
        min((start + end) // 2, last_frame),
        min(end, last_frame),
        last_frame - 5000,
    }
    assert_stream_matches(probe, path, samples, start_frames, tolerance=1e-3)
    return samples


def get_longest_silence(samples):
    is_loud = np.concatenate([[True], np.abs(samples).max(axis=0) > 0.01, [True]])
    return np.diff(np.flatnonzero(is_loud)).max() - 1


@pytest.mark.parametrize(
    "fraction, damage",
    [(0.02, "header"), (0.3, "zeros"), (0.5, "random bytes"), (1, "random bytes")],
)
@pytest.mark.parametrize("name", PACKET_FORMATS)
def test_one_damaged_packet_shifts_no_audio(probe, tmp_path, load_intact, name, fraction, damage):
    data, intact, packets = load_intact(name)
    if fraction == 1 and name in ("adts", "bare-mp3", "mp2", "mp4-opus", "webm", "mka-flac"):
        fraction = 0.95  # these formats do not record the length of a lost last_frame packet
    index = int(fraction * (len(packets) - 1))
    apply_damage(data, *packets[index], damage)
    (tmp_path / "damaged").write_bytes(data)
    frame = intact.shape[1] * index // len(packets)
    recovery_frames = (
        OPUS_RECOVERY_FRAMES if "opus" in PACKET_FORMATS[name][1] else PACKET_MARGIN_FRAMES
    )
    assert_damage_is_confined(
        probe, tmp_path / "damaged", intact, frame - PACKET_MARGIN_FRAMES, frame + recovery_frames
    )


@pytest.mark.parametrize("name", ["adts", "aac", "alac", "flac", "mp3", "vbr", "mka-flac"])
def test_a_run_of_damaged_packets_is_silent(probe, tmp_path, load_intact, name):
    data, intact, packets = load_intact(name)
    for offset, size in packets[10:13]:
        apply_damage(data, offset, size, "zeros")
    (tmp_path / "damaged").write_bytes(data)
    packet_frames = FRAME_COUNT // len(packets)
    samples = assert_damage_is_confined(
        probe,
        tmp_path / "damaged",
        intact,
        7 * packet_frames,
        13 * packet_frames + PACKET_MARGIN_FRAMES,
    )
    assert get_longest_silence(samples) > 1.5 * packet_frames


@pytest.mark.parametrize(
    "name, byte_index, flipped_bits",
    [
        ("mp3", 2, 0x40),
        ("mp3", 2, 0x10),
        ("mp3", 2, 0x04),
        ("mp3", 3, 0x80),
        ("mp3", 1, 0x06),
        ("adts", 4, 0x10),
        ("adts", 4, 0x80),
        ("adts", 3, 0x01),
        ("adts", 2, 0x04),
        ("webm", 0, 0x18),
        ("webm", -3, 0x08),
    ],
)
def test_a_damaged_header_field_shifts_no_audio(
    probe, tmp_path, load_intact, name, byte_index, flipped_bits
):
    data, intact, packets = load_intact(name)
    data[packets[len(packets) // 2][0] + byte_index] ^= flipped_bits
    (tmp_path / "damaged").write_bytes(data)
    assert_damage_is_confined(
        probe,
        tmp_path / "damaged",
        intact,
        FRAME_COUNT // 2 - PACKET_MARGIN_FRAMES,
        FRAME_COUNT // 2 + OPUS_RECOVERY_FRAMES,
    )


@pytest.mark.parametrize(
    "index, damage",
    [(0, "removed"), (0, "one bit"), (1, "random bytes"), (-2, "removed"), (-2, "one bit")],
)
@pytest.mark.parametrize("name", PAGE_FORMATS)
def test_one_damaged_page_is_silent(probe, tmp_path, load_intact, name, index, damage):
    data, intact, pages = load_intact(name)
    granules = [0] + [struct.unpack_from("<q", data, offset + 6)[0] for offset, _ in pages]
    index %= len(pages)
    start, end = granules[index : index + 2]
    apply_damage(data, *pages[index], damage)
    (tmp_path / "damaged").write_bytes(data)
    recovery_frames = {"opus": OPUS_RECOVERY_FRAMES, "vorbis": 2048, "ogg-flac": 0}[name]
    samples = assert_damage_is_confined(
        probe, tmp_path / "damaged", intact, start - 312, end + recovery_frames
    )
    assert not samples[:, start : end - 312].any()


@pytest.mark.parametrize("name", ["vorbis", "opus"])
def test_a_damaged_last_page_keeps_the_length(probe, tmp_path, load_intact, name):
    data, intact, pages = load_intact(name)
    apply_damage(data, *pages[-1], "one bit")
    (tmp_path / "damaged").write_bytes(data)
    assert_damage_is_confined(probe, tmp_path / "damaged", intact, FRAME_COUNT - 50000, FRAME_COUNT)


@pytest.mark.parametrize("is_first", [True, False])
def test_a_lost_matroska_cluster_is_silent(probe, tmp_path, is_first):
    path = encode_file(tmp_path / "a.webm", make_sweeps(FRAME_COUNT), "-cluster_time_limit", "200")
    probe.load(path)
    intact = probe.read_samples()
    data = bytearray(path.read_bytes())
    apply_damage(data, list_packets(path)[0][0] - 6 if is_first else len(data) // 2, 1000, "zeros")
    path.write_bytes(data)
    frame = 0 if is_first else FRAME_COUNT // 2
    assert_damage_is_confined(probe, path, intact, frame - 12000, frame + 40000)


@pytest.mark.parametrize("damage", ["zeros", "random bytes"])
def test_a_damaged_matroska_block_leaves_the_rest_of_its_cluster_intact(
    probe, tmp_path, load_intact, damage
):
    data, intact, packets = load_intact("webm")
    apply_damage(data, packets[50][0] + 20, 600, damage)
    (tmp_path / "damaged").write_bytes(data)
    assert_damage_is_confined(
        probe, tmp_path / "damaged", intact, 49 * 960, 55 * 960 + OPUS_RECOVERY_FRAMES
    )


def test_a_lost_wma_packet_is_silent(probe, tmp_path):
    path = encode_file(tmp_path / "a.wma", make_sweeps(FRAME_COUNT))
    probe.load(path)
    intact = probe.read_samples()
    data = bytearray(path.read_bytes())
    apply_damage(data, list_packets(path)[35][0], 100, "zeros")
    path.write_bytes(data)
    assert_damage_is_confined(probe, path, intact, 25 * 2048, 48 * 2048)


def test_a_damaged_first_adts_header_is_silent(probe, tmp_path, load_intact):
    data, intact, packets = load_intact("adts")
    apply_damage(data, *packets[0], "header")
    (tmp_path / "damaged").write_bytes(data)
    assert_damage_is_confined(probe, tmp_path / "damaged", intact, 0, PACKET_MARGIN_FRAMES)


def test_aac_that_names_faac_as_its_encoder_loads(probe, tmp_path, load_intact):
    """FFmpeg's decoder discards the first packet's samples if that packet contains the name."""
    data, intact, _ = load_intact("adts")
    start = data.index(b"Lavc")
    data[start : start + 13] = b"\0libfaac 1.30"
    (tmp_path / "faac.aac").write_bytes(data)
    probe.load(tmp_path / "faac.aac")
    np.testing.assert_array_equal(probe.read_samples(), intact)


def test_a_truncated_mp3_is_the_same_streamed_and_resident(probe, tmp_path, load_intact):
    data, _, _ = load_intact("mp3")
    (tmp_path / "a.mp3").write_bytes(data[: len(data) // 2])
    probe.load(tmp_path / "a.mp3")
    assert_stream_matches(probe, tmp_path / "a.mp3", probe.read_samples(), [0, 30000])


def test_a_burst_from_a_corrupt_mp3_gain_is_muted(probe, tmp_path, load_intact):
    data, intact, packets = load_intact("mp3")
    data[packets[60][0] + 9] |= 0x7F  # the first granule's global gain
    (tmp_path / "a.mp3").write_bytes(data)
    samples = assert_damage_is_confined(probe, tmp_path / "a.mp3", intact, 58 * 1152, 62 * 1152)
    assert np.abs(samples).max() < 1 and get_longest_silence(samples) >= 1152


def test_tags_between_concatenated_mp3_files_are_not_damage(probe, tmp_path, load_intact):
    data, intact, _ = load_intact("bare-mp3")
    (tmp_path / "a.mp3").write_bytes(data + b"TAG" + bytes(125) + data)
    assert probe.load(tmp_path / "a.mp3").frames == 2 * intact.shape[1]


@pytest.mark.parametrize("streaming", [RESIDENT, STREAM])
@pytest.mark.parametrize(
    "name", ["adts", "aac", "alac", "flac", "mp3", "vbr", "mka-flac", *PAGE_FORMATS]
)
def test_a_mostly_corrupt_file_is_rejected(probe, tmp_path, load_intact, name, streaming):
    data, _, byte_ranges = load_intact(name)
    for offset, size in byte_ranges[len(byte_ranges) // 10 : -max(1, len(byte_ranges) // 10)]:
        apply_damage(data, offset, size, "random bytes")
    (tmp_path / "damaged").write_bytes(data)
    with pytest.raises(CommandError, match=r"data is damaged \(\d+% is corrupt"):
        probe.load(tmp_path / "damaged", streaming)
