"""B-format files are recognised by each container's marker, and decoded to quad."""

import struct

import numpy as np
import pytest

from assets.fixtures import encode_file, make_riff_chunk
from assets.probe import CommandError, assert_stream_matches

FRAME_COUNT = 9600
TONE = 0.4 * np.sin(2 * np.pi * 500 * np.arange(FRAME_COUNT) / 48000)
SPEAKER_AZIMUTHS = np.radians([45, -45, 135, -135])  # anticlockwise from the front
AZIMUTH = np.radians(70)
B_FORMAT_PCM_GUID = bytes.fromhex("010000002107d3118644c8c1ca000000")
PCM_GUID = bytes.fromhex("0100000000001000800000aa00389b71")


def make_b_format(convention, channel_count=4):
    x, y = np.cos(AZIMUTH), np.sin(AZIMUTH)
    gains = {
        "fuma": [np.sqrt(0.5), x, y, 0],
        "sn3d": [1, y, 0, x],
        "n3d": [1, np.sqrt(3) * y, 0, np.sqrt(3) * x],
    }[convention]
    return np.outer((gains + [0.5] * channel_count)[:channel_count], TONE)


def interleave_as_s16(samples):
    return np.round(samples.T * 32767).astype("<i2").tobytes()


def write_wav(path, samples, guid=PCM_GUID, marker=b""):
    channel_count = len(samples)
    frame_size = 2 * channel_count
    header = struct.pack("<HHIIH", 0xFFFE, channel_count, 48000, 48000 * frame_size, frame_size)
    header += struct.pack("<HHHI", 16, 22, 16, 0) + guid
    data_chunk = make_riff_chunk(b"data", interleave_as_s16(samples))
    body = b"WAVE" + make_riff_chunk(b"fmt ", header) + marker + data_chunk
    path.write_bytes(make_riff_chunk(b"RIFF", body))
    return path


def write_caf(path, samples, marker_id, marker):
    channel_count = len(samples)
    chunks = [
        (
            b"desc",
            struct.pack(">d4s5I", 48000, b"lpcm", 2, 2 * channel_count, 1, channel_count, 16),
        ),
        (marker_id, marker),
        (b"data", bytes(4) + interleave_as_s16(samples)),
    ]
    path.write_bytes(
        b"caff\0\1\0\0"
        + b"".join(name + struct.pack(">q", len(body)) + body for name, body in chunks)
    )
    return path


def assert_decodes_to_quad(probe, path, tolerance=0.001, head_locked=(0, 0, 0, 0)):
    """The expected gains are those of a max-rE decoder with unit power."""
    assert probe.load(path).speakers == [0, 1, 4, 5]
    samples = probe.read_samples()
    expected = (1 + np.sqrt(2) * np.cos(AZIMUTH - SPEAKER_AZIMUTHS)) / np.sqrt(8)
    np.testing.assert_allclose(
        samples[:, :FRAME_COUNT] @ TONE / (TONE @ TONE), expected + head_locked, atol=tolerance
    )
    assert_stream_matches(probe, path, samples, [0, 5001])


@pytest.mark.parametrize("channel_count", [3, 4, 9, 16])
def test_amb_files_of_any_order_decode_to_quad(probe, tmp_path, channel_count):
    samples = make_b_format("fuma", channel_count)
    assert_decodes_to_quad(probe, write_wav(tmp_path / "a.wav", samples, B_FORMAT_PCM_GUID))


def make_ixml(names):
    tracks = "".join(f"<TRACK><NAME>{name}</NAME></TRACK>" for name in names)
    return make_riff_chunk(b"iXML", f"<BWFXML><TRACK_LIST>{tracks}</TRACK_LIST></BWFXML>".encode())


@pytest.mark.parametrize(
    "convention, marker",
    [
        ("fuma", make_ixml("WXYZ")),
        ("sn3d", make_ixml("WYZX")),
        (
            "sn3d",
            make_riff_chunk(b"chna", struct.pack("<3H", 4, 4, 1) + b"ATU_00000001AT_00040001_01"),
        ),
    ],
    ids=["ixml-fuma", "ixml-ambix", "adm"],
)
def test_broadcast_wav_metadata_marks_b_format(probe, tmp_path, convention, marker):
    assert_decodes_to_quad(
        probe, write_wav(tmp_path / "a.wav", make_b_format(convention), marker=marker)
    )


def test_other_track_names_are_speakers(probe, tmp_path):
    samples = make_b_format("sn3d")
    probe.load(write_wav(tmp_path / "a.wav", samples, marker=make_ixml(["L", "R", "Ls", "Rs"])))
    np.testing.assert_allclose(probe.read_samples(), samples, atol=1e-4)


@pytest.mark.parametrize(
    "convention, tag, labels",
    [("fuma", 107, []), ("sn3d", 190, []), ("n3d", 191, []), ("fuma", 0, [200, 201, 202, 203])],
)
def test_caf_channel_layouts_mark_b_format(probe, tmp_path, convention, tag, labels):
    layout = struct.pack(">HHII", tag, 4 if tag else 0, 0, len(labels))
    layout += b"".join(struct.pack(">I16x", label) for label in labels)
    assert_decodes_to_quad(
        probe, write_caf(tmp_path / "a.caf", make_b_format(convention), b"chan", layout)
    )


def compute_ogg_checksum(page):
    checksum = 0
    for byte in page:
        checksum ^= byte << 24
        for _ in range(8):
            checksum = checksum << 1 ^ (0x104C11DB7 if checksum >> 31 else 0)
    return checksum


def write_opus(path, samples, family):
    """Encodes the channels as unassigned ones, then changes the header's mapping family."""
    data = bytearray(
        encode_file(
            path, samples, "-c:a", "libopus", "-mapping_family", "255", "-b:a", "600k"
        ).read_bytes()
    )
    data[data.index(b"OpusHead") + 18] = family
    if path.suffix == ".opus":
        data[22:26] = bytes(4)
        data[22:26] = struct.pack("<I", compute_ogg_checksum(data[: data.index(b"OggS", 4)]))
    path.write_bytes(data)
    return path


@pytest.mark.parametrize("suffix", ["opus", "webm"])
@pytest.mark.parametrize("has_stereo_pair", [False, True])
def test_opus_mapping_family_2_decodes_to_quad(probe, tmp_path, suffix, has_stereo_pair):
    head_locked = [0.5, -0.25] if has_stereo_pair else []
    samples = np.vstack([make_b_format("sn3d"), np.outer(head_locked, TONE)])
    assert_decodes_to_quad(
        probe, write_opus(tmp_path / f"a.{suffix}", samples, 2), 0.02, (head_locked + [0] * 4)[:4]
    )


@pytest.mark.parametrize("codec", ["aac", "pcm_s16le"])
def test_mp4_spatial_audio_box_marks_b_format(probe, tmp_path, codec):
    path = encode_file(
        tmp_path / "a.mov", make_b_format("sn3d"), "-c:a", codec, "-b:a", "600k", layout="4.0"
    )
    data = bytearray(path.read_bytes())
    box = struct.pack(">I4sBBIBB5I", 36, b"SA3D", 0, 0, 1, 0, 0, 4, 0, 1, 2, 3)
    parents = [data.rindex(name) - 4 for name in b"moov trak mdia minf stbl stsd".split()]
    entry = parents[-1] + 16
    entry_end = entry + struct.unpack_from(">I", data, entry)[0]
    for offset in [*parents, entry]:
        struct.pack_into(">I", data, offset, struct.unpack_from(">I", data, offset)[0] + len(box))
    path.write_bytes(data[:entry_end] + box + data[entry_end:])
    assert_decodes_to_quad(probe, path, 0.02)


@pytest.mark.parametrize(
    "write_file",
    [
        lambda path: write_wav(path, make_b_format("fuma", 2), B_FORMAT_PCM_GUID),
        lambda path: write_caf(
            path, make_b_format("sn3d"), b"uuid", b"IEM.AT/AMBIX/XML" + bytes(8)
        ),
        lambda path: write_opus(path, make_b_format("sn3d"), 3),
    ],
    ids=["WY", "matrix", "projection"],
)
def test_unsupported_b_format_is_rejected(probe, tmp_path, write_file):
    with pytest.raises(CommandError, match="ambisonic B-format"):
        probe.load(write_file(tmp_path / "a.opus"))
