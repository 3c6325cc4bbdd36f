"""Lengths, levels, speakers and loop points in every format, including nonconforming files."""

import functools
import shutil
import struct
import subprocess

import numpy as np
import pytest

from assets.fixtures import (
    encode_file,
    encode_files,
    make_metadata_options,
    make_riff_chunk,
    make_sweeps,
    run_ffmpeg,
)
from assets.probe import BY_LENGTH, STREAM, CommandError

FRAME_COUNT = 30011
EXACT, LOSSY = 0, 0.03
# suffix, codec, max_error, is_s16
CODEC_CASES = [
    ("wav", "pcm_u8", 0.01, True),
    ("wav", "pcm_s16le", EXACT, True),
    ("wav", "pcm_s24le", EXACT, False),
    ("wav", "pcm_s32le", EXACT, False),
    ("wav", "pcm_f32le", EXACT, False),
    ("wav", "pcm_f64le", EXACT, False),
    ("wav", "pcm_alaw", 0.01, True),
    ("wav", "pcm_mulaw", 0.01, True),
    ("aiff", "pcm_s16be", EXACT, True),
    ("aiff", "pcm_s16le", EXACT, True),
    ("aiff", "pcm_s24be", EXACT, False),
    ("flac", "flac", EXACT, False),
    ("oga", "flac", EXACT, False),
    ("ogg", "libvorbis", LOSSY, False),
    ("opus", "libopus", LOSSY, False),
    ("mp3", "libmp3lame", LOSSY, False),
    ("m4a", "aac", LOSSY, False),
    ("m4a", "alac", EXACT, False),
]

L, R, C, LFE, BL, BR, BC, SL, SR = 0, 1, 2, 3, 4, 5, 8, 9, 10
LAYOUTS = {
    "mono": [C],
    "stereo": [L, R],
    "3.0": [L, R, C],
    "quad": [L, R, BL, BR],
    "5.0": [L, R, C, BL, BR],
    "5.1": [L, R, C, LFE, BL, BR],
    "6.1": [L, R, C, LFE, BC, SL, SR],
    "7.1": [L, R, C, LFE, BL, BR, SL, SR],
}


def write_wav(path, data, before=b"", after=b"", size=None, tag=1, bits=16, rate=48000, channels=1):
    frame_size = channels * bits // 8
    header = make_riff_chunk(
        b"fmt ", struct.pack("<HHIIHH", tag, channels, rate, rate * frame_size, frame_size, bits)
    )
    path.write_bytes(
        make_riff_chunk(
            b"RIFF", b"WAVE" + header + before + make_riff_chunk(b"data", data, size) + after, size
        )
    )
    return path


RAMP = np.arange(1000, dtype="<i2")


@pytest.fixture(scope="module")
def codec_files(tmp_path_factory):
    formats = [(suffix, f"-c:a {codec}") for suffix, codec, *_ in CODEC_CASES]
    return encode_files(tmp_path_factory.mktemp("codec"), make_sweeps(FRAME_COUNT), formats)


@pytest.mark.parametrize("suffix, codec, max_error, is_s16", CODEC_CASES)
def test_decodes_to_the_original_with_any_file_name(
    probe, tmp_path, codec_files, suffix, codec, max_error, is_s16
):
    clip = probe.load(shutil.copy(codec_files[suffix, f"-c:a {codec}"], tmp_path / "é 音 🎵.txt"))
    assert (clip.rate, clip.frames, clip.is_s16, clip.loop) == (48000, FRAME_COUNT, is_s16, None)
    assert np.sqrt(np.mean((probe.read_samples() - make_sweeps(FRAME_COUNT)) ** 2)) <= max_error


MULTICHANNEL_CASES = [
    ("wav", "pcm_s16le"),
    ("aiff", "pcm_s16be"),
    ("flac", "flac"),
    ("ogg", "libvorbis"),
    ("opus", "libopus -mapping_family 1"),
    ("m4a", "aac"),
    ("aac", "aac"),
    ("caf", "pcm_s16le"),
    ("webm", "libopus -mapping_family 1"),
    ("mka", "libvorbis"),
]


def get_tone_frequencies(layout):
    """Returns a dict from each speaker of `layout` to the frequency of its test tone, in Hz."""
    return {speaker: 60 if speaker == LFE else 300 + 100 * speaker for speaker in LAYOUTS[layout]}


@pytest.fixture(scope="module")
def get_layout_files(tmp_path_factory):
    @functools.cache
    def encode_layout(layout):
        frequencies = list(get_tone_frequencies(layout).values())
        tones = 0.3 * np.sin(2 * np.pi * np.outer(frequencies, np.arange(16000)) / 48000)
        formats = [(suffix, f"-c:a {codec}") for suffix, codec in MULTICHANNEL_CASES]
        return encode_files(tmp_path_factory.mktemp("layout"), tones, formats, layout=layout)

    return encode_layout


@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.parametrize("suffix, codec", MULTICHANNEL_CASES)
def test_every_channel_maps_to_its_speaker(probe, get_layout_files, suffix, codec, layout):
    clip = probe.load(get_layout_files(layout)[suffix, f"-c:a {codec}"])
    peak_frequencies = np.abs(np.fft.rfft(probe.read_samples()[:, 4000:13600])).argmax(axis=1) * 5
    assert dict(zip(clip.speakers, peak_frequencies)) == get_tone_frequencies(layout)


@pytest.mark.parametrize("suffix", ["wav", "flac"])
def test_a_channel_mask_sets_the_speakers(probe, tmp_path, suffix):
    path = encode_file(tmp_path / f"a.{suffix}", make_sweeps(999, 3), layout="2.1")
    assert probe.load(path).speakers == [L, R, LFE]


@pytest.mark.parametrize(
    "first_frame, last_frame, expected_loop",
    [
        (10, 499, (10, 500)),
        (0, 999, (0, 1000)),
        (5, 1000, (5, 1000)),
        (5, 5000, None),
        (600, 100, None),
    ],
)
def test_a_smpl_chunk_sets_the_loop(probe, tmp_path, first_frame, last_frame, expected_loop):
    smpl = make_riff_chunk(
        b"smpl", struct.pack("<15I", *[0] * 7, 1, 0, 0, 0, first_frame, last_frame, 0, 0)
    )
    assert (
        probe.load(write_wav(tmp_path / "a.wav", RAMP.tobytes(), after=smpl)).loop == expected_loop
    )


# suffix, tags, expected_loop
LOOP_TAG_CASES = [
    *[
        (suffix, "LOOPSTART=100 LOOPLENGTH=5000", (100, 5100))
        for suffix in ("ogg", "opus", "flac", "mp3")
    ],
    ("ogg", "loop_start=100 LoopEnd=5000", (100, 5000)),
    ("ogg", "LOOPSTART=100", (100, FRAME_COUNT)),
    ("ogg", "LOOPSTART=soon", None),
    ("ogg", "LOOPSTART=-5", None),
    ("ogg", "LOOPSTART=9 LOOPEND=999999", None),
]


@pytest.fixture(scope="module")
def loop_tag_files(tmp_path_factory):
    formats = [(suffix, make_metadata_options(tags)) for suffix, tags, _ in LOOP_TAG_CASES]
    return encode_files(tmp_path_factory.mktemp("tags"), make_sweeps(FRAME_COUNT), formats)


@pytest.mark.parametrize("suffix, tags, expected_loop", LOOP_TAG_CASES)
def test_tags_in_frames_set_the_loop(probe, loop_tag_files, suffix, tags, expected_loop):
    assert probe.load(loop_tag_files[suffix, make_metadata_options(tags)]).loop == expected_loop


TIME_TAG_OPTIONS = make_metadata_options("LOOPSTART=00:00:00.250 LOOPEND=0.5")
TIME_TAG_CASES = [
    ("ogg", ""),
    ("opus", ""),
    ("flac", ""),
    ("oga", ""),
    ("mp3", ""),
    ("webm", ""),
    ("mka", ""),
    ("wma", ""),
    ("caf", ""),
    ("caf", "-c:a alac"),
    ("m4a", "-movflags use_metadata_tags"),
    ("aac", "-write_id3v2 1"),
    ("aiff", "-write_id3v2 1"),
]


@pytest.fixture(scope="module")
def time_tag_files(tmp_path_factory):
    formats = [(suffix, f"{options} {TIME_TAG_OPTIONS}") for suffix, options in TIME_TAG_CASES]
    return encode_files(tmp_path_factory.mktemp("tags"), make_sweeps(FRAME_COUNT), formats)


@pytest.mark.parametrize("suffix, options", TIME_TAG_CASES)
def test_tags_in_seconds_set_the_loop_in_every_container(probe, time_tag_files, suffix, options):
    path = time_tag_files[suffix, f"{options} {TIME_TAG_OPTIONS}"]
    assert probe.load(path).loop == (12000, 24000)


def test_tags_in_the_id3_chunk_of_a_wav_file_set_the_loop(probe, tmp_path):
    tagged = encode_file(
        tmp_path / "a.mp3", make_sweeps(999), "-metadata", "LOOPSTART=0.01"
    ).read_bytes()
    path = write_wav(
        tmp_path / "a.wav",
        RAMP.tobytes(),
        after=make_riff_chunk(b"id3 ", tagged[: tagged.index(b"\xff\xfb")]),
    )
    assert probe.load(path).loop == (480, 1000)


# tags, expected_loop in frames at 1000 Hz
TIME_SYNTAX_CASES = [
    ("LOOPSTART=0:00.500 LOOPEND=1:01", (500, 61000)),
    ("LOOPSTART=.5 LOOPLENGTH=2.", (500, 2500)),
    ("LOOPSTART=1:00:00.25", (3600250, 3700000)),
    ("LOOPSTART=7 LOOPLENGTH=0:02", (7, 2007)),
    ("LOOPSTART=1.0 LOOPLENGTH=7", (1000, 1007)),
    ("LOOPEND=3700.001", (0, 3700000)),
    *[
        (f"LOOPSTART={value}", None)
        for value in ("-0.5", "1.5:00", "0:0:0:1", "1::2", "1.e2", ".", "0.5x", "9999.0")
    ],
]


@pytest.fixture(scope="module")
def time_syntax_files(tmp_path_factory):
    """Returns a dict from each case's tags to a FLAC file of 3700 s, which is encoded only once."""
    directory = tmp_path_factory.mktemp("syntax")
    silence = np.zeros((1, 3700000))
    source = encode_file(directory / "a.flac", silence, "-frame_size", "16384", rate=1000)
    paths = {tags: directory / f"{index}.flac" for index, (tags, _) in enumerate(TIME_SYNTAX_CASES)}
    command = ["ffmpeg", "-v", "error", "-i", source]
    for tags, path in paths.items():
        command += ["-c", "copy", *make_metadata_options(tags).split(), path]
    subprocess.run(command, check=True)
    return paths


@pytest.mark.parametrize("tags, expected_loop", TIME_SYNTAX_CASES)
def test_loop_times_are_parsed(probe, time_syntax_files, tags, expected_loop):
    assert probe.load(time_syntax_files[tags], STREAM).loop == expected_loop


@pytest.mark.parametrize(
    "wav_options",
    [
        {"size": 0},
        {"size": 0xFFFFFFFF},
        {"before": make_riff_chunk(b"junk", b"odd")},
        {"after": make_riff_chunk(b"LIST", b"INFOx")},
    ],
    ids=str,
)
def test_wav_files_with_wrong_sizes_or_odd_length_chunks_load(probe, tmp_path, wav_options):
    probe.load(write_wav(tmp_path / "a.wav", RAMP.tobytes(), **wav_options))
    np.testing.assert_array_equal(probe.read_samples()[0] * 32768, RAMP)


@pytest.mark.parametrize(
    "options", ["wav", "wav -rf64 always", "aiff", "flac", "au", "caf", "matroska -c:a flac"]
)
def test_files_written_to_a_pipe_load(probe, tmp_path, options):
    original = make_sweeps(FRAME_COUNT)
    (tmp_path / "a").write_bytes(run_ffmpeg(original, ["-f", *options.split(), "-"]))
    probe.load(tmp_path / "a")
    np.testing.assert_array_equal(probe.read_samples(), original)


@pytest.mark.parametrize("flags", ["empty_moov", "frag_keyframe", "dash+global_sidx"])
def test_fragmented_mp4_loads_completely(probe, tmp_path, flags):
    path = encode_file(
        tmp_path / "a.m4a", make_sweeps(100000), "-movflags", flags, "-frag_duration", "300000"
    )
    assert 0 <= probe.load(path).frames - 100000 <= 2048


def test_vbr_mp3_with_no_header_loads_completely(probe, tmp_path):
    loud_then_silent = np.hstack([make_sweeps(20000), np.zeros((2, 200000))])
    path = encode_file(tmp_path / "a.mp3", loud_then_silent, "-q:a", "2", "-write_xing", "0")
    assert 0 <= probe.load(path).frames - 220000 <= 3 * 1152


@pytest.mark.parametrize("suffix", ["ogg", "opus", "oga"])
def test_chained_ogg_decodes_every_link(probe, tmp_path, suffix):
    path = encode_file(tmp_path / f"a.{suffix}", make_sweeps(FRAME_COUNT))
    probe.load(path)
    link = probe.read_samples()
    path.write_bytes(path.read_bytes() * 3)
    probe.load(path)
    np.testing.assert_array_equal(probe.read_samples(), np.tile(link, 3))
    probe.load(path, STREAM)
    np.testing.assert_array_equal(
        probe.read_stream(FRAME_COUNT + 7, 10**6), np.tile(link, 2)[:, 7:]
    )


@pytest.mark.parametrize("dtype", ["<f4", "<f8"])
def test_floats_are_sanitised(probe, tmp_path, dtype):
    data = np.array([np.nan, np.inf, -np.inf, 1e-40, 1e20, -1e20, 1.5], dtype)
    probe.load(write_wav(tmp_path / "a.wav", data.tobytes(), tag=3, bits=8 * data.itemsize))
    assert list(probe.read_samples()[0]) == [0, 0, 0, 0, 32768, -32768, 1.5]


@pytest.mark.parametrize(
    "write_file, expected_message",
    [
        (lambda path: None, "cannot open"),
        (lambda path: path.write_bytes(b""), "empty"),
        (lambda path: path.write_text("#EXTM3U\nother.wav\n"), "not a WAV"),
        (
            lambda path: write_wav(path, b"", after=make_riff_chunk(b"LIST", b"INFO")),
            "no audio frames",
        ),
        (lambda path: write_wav(path, bytes(180), channels=9), "9 channels"),
        (lambda path: write_wav(path, bytes(180), rate=10), "10 Hz"),
    ],
)
def test_errors_name_the_path_and_cause(probe, tmp_path, write_file, expected_message):
    write_file(tmp_path / "bad.wav")
    with pytest.raises(CommandError, match=expected_message) as error:
        probe.load(tmp_path / "bad.wav")
    assert "bad.wav" in str(error.value)


MUTATION_SUFFIXES = "wav aiff flac oga ogg opus mp3 m4a aac caf au webm mka wma".split()


@pytest.fixture(scope="module")
def default_codec_files(tmp_path_factory):
    formats = [(suffix, "") for suffix in MUTATION_SUFFIXES]
    return encode_files(tmp_path_factory.mktemp("default"), make_sweeps(FRAME_COUNT), formats)


@pytest.mark.parametrize("suffix", MUTATION_SUFFIXES)
def test_randomly_mutated_files_load_or_are_rejected(probe, tmp_path, default_codec_files, suffix):
    path = tmp_path / f"a.{suffix}"
    intact = default_codec_files[suffix, ""].read_bytes()
    rng = np.random.default_rng(7)
    for attempt in range(30):
        mutated = np.frombuffer(intact, np.uint8).copy()
        mutated[rng.integers(0, 200 if attempt % 2 else len(mutated), 4)] = rng.integers(0, 256, 4)
        path.write_bytes(mutated[: rng.integers(1, len(mutated)) if attempt % 3 == 0 else None])
        try:
            probe.load(path)
        except CommandError as error:
            assert path.name in str(error) and "timed out" not in str(error), f"attempt {attempt}"
        else:
            assert np.isfinite(probe.read_samples()).all(), f"attempt {attempt}"
    path.write_bytes(intact)
    assert probe.load(path).frames >= FRAME_COUNT


def test_length_selects_streaming_and_max_bytes_is_enforced(probe, tmp_path):
    assert not probe.load(
        write_wav(tmp_path / "a.wav", bytes(40000), rate=1000), BY_LENGTH
    ).is_streamed
    assert probe.load(write_wav(tmp_path / "a.wav", bytes(40002), rate=1000), BY_LENGTH).is_streamed
    assert probe.load(tmp_path / "a.wav", max_bytes=40002).frames == 20001
    with pytest.raises(CommandError, match="40002 bytes"):
        probe.load(tmp_path / "a.wav", max_bytes=40001)
