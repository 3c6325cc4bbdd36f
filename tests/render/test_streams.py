"""A streamed clip renders the same as a resident clip, and a push stream plays the pushed
samples."""

import numpy as np
import pytest
from numpy.testing import assert_allclose

from support.commands import set_voice, make_command, play_voice, stop_voice
from support.sound import (
    CLICK_LIMIT_DB,
    RATE,
    measure_click_db,
    encode_base64,
    make_noise,
    to_s16,
    make_tone,
    encode_wav,
    write_encoded,
)

SCRIPTS = {
    "whole": [play_voice("c")],
    "from the middle": [play_voice("c", start=1.2345)],
    "from past the end": [play_voice("c", start=99), play_voice("c", at=0.5)],
    "pitched": [
        play_voice("c", pitch=0.77, volume=0.5),
        play_voice("c", pitch=3.9, at=0.1, volume=0.5),
    ],
    "looped": [play_voice("c", loop=True, pitch=4)],
    "looped from past the loop": [play_voice("c", loop=True, start=2.9)],
    "loop switched off": [
        play_voice("c", "v", loop=True, pitch=2),
        set_voice("v", loop=False, at=1.7),
    ],
    "loop switched on": [play_voice("c", "v", pitch=2), set_voice("v", loop=True, at=0.3)],
    "seeks": [
        play_voice("c", "v"),
        *[
            make_command("voice.seek", voice="v", seconds=seconds, at=0.3 * index + 0.001)
            for index, seconds in enumerate([2.5, 0.01, 1, 1, 2.99])
        ],
    ],
    "paused": [
        play_voice("c", "v"),
        make_command("voice.pause", voice="v", at=0.5),
        make_command("voice.resume", voice="v", at=1.01),
        stop_voice("v", at=2),
    ],
    "virtual for a while": [play_voice("c", "v", volume=0), set_voice("v", volume=1, at=2)],
    "unloaded": [play_voice("c"), make_command("clip.unload", clip="c")],
}


@pytest.fixture(scope="module")
def audio_directory(tmp_path_factory):
    directory = tmp_path_factory.mktemp("streams")
    for name in "a.wav", "a.ogg", "a.mp3":
        write_encoded(directory / name, to_s16(make_noise(3 * RATE, channels=2)))
    return directory


@pytest.mark.parametrize("name", SCRIPTS)
@pytest.mark.parametrize("file_name", ["a.wav", "a.ogg", "a.mp3"])
def test_a_stream_renders_the_same_as_a_resident_clip(render, audio_directory, file_name, name):
    def render_clip(stream):
        rendered = render(
            [
                make_command(
                    "clip.load",
                    1,
                    clip="c",
                    path=str(audio_directory / file_name),
                    stream=stream,
                    loop_start=1001,
                    loop_end=100003,
                ),
                *SCRIPTS[name],
            ],
            3.2,
        )
        assert rendered.result(1)["streamed"] == stream and rendered.result(1)["frames"] == 3 * RATE
        return rendered.samples

    resident = render_clip(False)
    assert np.abs(resident).max() > 0.1
    # The resampler's input is quantised run by run, and the runs of a stream are shorter.
    assert_allclose(render_clip(True), resident, atol=5e-5)


@pytest.mark.parametrize("frames", [1, 100, 5000, 70001])
def test_100_passes_of_a_streamed_loop_equal_the_source_repeated(render, tmp_path, frames):
    samples = to_s16(make_noise(frames))
    (tmp_path / "a.wav").write_bytes(encode_wav(samples))
    rendered = render(
        [
            make_command("clip.load", clip="c", path="a.wav", stream=True),
            play_voice("c", loop=True),
        ],
        100 * frames / RATE,
        layout="mono",
    )
    assert np.array_equal(rendered.left, np.tile(samples, 100) / 32768)


def test_a_long_clip_streams_by_default_and_reports_its_position(render, tmp_path):
    (tmp_path / "a.wav").write_bytes(encode_wav(to_s16(make_noise(8000 * 60)), 8000))
    rendered = render(
        [
            make_command("clip.load", 1, clip="c", path="a.wav"),
            play_voice("c", "v", start=59),
            make_command("voice.get", 2, voice="v", at=0.5),
        ],
        rate=8000,
    )
    assert rendered.result(1)["streamed"]
    assert rendered.result(2) == {
        "state": "playing",
        "seconds": 59.5,
        "duration": 60,
        "virtual": False,
    }
    assert len(rendered.left) == 8000


def open_push_stream(**params):
    return make_command(
        "voice.open", voice="v", **{"format": "f32", "rate": RATE, "channels": 1, **params}
    )


def push_samples(samples, id=None, **params):
    data = encode_base64(np.asarray(samples, "<f4").tobytes())
    return make_command("voice.push", id, voice="v", data=data, **params)


def test_a_push_stream_without_underruns_plays_exactly(render):
    samples = make_noise(RATE, channels=2)
    pushes = [
        push_samples(part, at=max(0, index * 0.02 - 0.04), end=index == 49)
        for index, part in enumerate(np.split(samples, 50))
    ]
    assert_allclose(
        render([open_push_stream(channels=2, buffer=0.1), *pushes]).samples, samples, atol=1e-7
    )


def test_a_push_stream_buffers_its_latency_and_starts_at_full_gain(render):
    samples = make_noise(9600)
    rendered = render(
        [
            open_push_stream(latency=0.1),
            push_samples(samples[:2400]),
            push_samples(samples[2400:], at=0.5, end=True),
        ]
    )
    first_frame = np.flatnonzero(rendered.left)[0]
    assert abs(first_frame - 24000) <= 512
    assert_allclose(rendered.left[first_frame:], samples, atol=1e-7)


def test_a_push_stream_underrun_fades_and_drops_no_samples(render):
    samples = make_tone(100, 0.6)
    rendered = render(
        [
            open_push_stream(),
            push_samples(samples[:9720]),
            push_samples(samples[9720:], at=0.5, end=True),
        ],
        1,
    )
    assert measure_click_db(rendered.left[:40000]) < CLICK_LIMIT_DB
    assert not rendered.left[9720:23000].any()
    nonzero_frames = np.flatnonzero(rendered.left)
    gap = np.diff(nonzero_frames).max()
    assert abs(nonzero_frames[-1] - gap - len(samples)) < 5
    assert_allclose(
        rendered.left[nonzero_frames[-1] - 9999 : nonzero_frames[-1] + 1],
        samples[-10000:],
        atol=1e-6,
    )


def test_a_push_accepts_only_the_frames_that_fit_and_reports_the_count(render):
    rendered = render(
        [
            open_push_stream(buffer=0.1),
            push_samples(np.zeros(4000), 1),
            push_samples(np.zeros(4000), 2),
            push_samples(np.zeros(1)),
            push_samples([], 3, at=0.05),
        ],
        0.1,
        status=1,
    )
    assert rendered.result(1) == {"frames": 4000, "room": 800}
    assert rendered.result(2) == {"frames": 800, "room": 0}
    assert (
        'line 4: voice.push: "data" has 1 frames; the buffer can accept only 0' in rendered.errors
    )
    assert rendered.result(3)["room"] >= 2000


def test_a_render_rejects_a_push_stream_that_never_ends(render):
    assert (
        "never ends"
        in render([open_push_stream(), push_samples(make_noise(4800))], status=1).errors
    )


@pytest.mark.parametrize(
    "loop_points",
    [{}, {"loop_start": 1000, "loop_end": 48000}, {"loop_start": 47000, "loop_end": 48000}],
)
@pytest.mark.parametrize("looping", [False, True])
@pytest.mark.parametrize("pitch", [1, 4])
def test_looping_can_be_switched_right_at_the_loop_end_of_a_stream(
    render, tmp_path, loop_points, looping, pitch
):
    (tmp_path / "a.wav").write_bytes(
        encode_wav(to_s16(make_noise(60000 if loop_points else 48000)))
    )
    offsets = [-570, -240, -1, 0, 1, 240]

    def render_switches(stream):
        script = [make_command("clip.load", clip="c", path="a.wav", stream=stream, **loop_points)]
        for index, offset in enumerate(offsets):
            start_frame, start_seconds = index * 24000, 1 - 0.1 * pitch
            script += [
                play_voice(
                    "c",
                    "v",
                    loop=not looping,
                    pitch=pitch,
                    start=start_seconds,
                    at=start_frame / RATE,
                ),
                set_voice("v", loop=looping, at=(start_frame + 4800 + offset) / RATE),
            ]
        return render(script, len(offsets) / 2).left

    assert_allclose(render_switches(True), render_switches(False), atol=5e-5)


@pytest.mark.parametrize("rate, pitch", [(48000, 5), (48000, 8), (8000, 4), (1000, 1), (384000, 1)])
def test_a_push_stream_with_the_smallest_buffer_plays_at_any_speed(render, rate, pitch):
    frames = rate // 20
    rendered = render(
        [
            make_command(
                "voice.open",
                voice="v",
                format="s16",
                rate=rate,
                channels=1,
                buffer=0.05,
                latency=0.02,
                pitch=pitch,
            ),
            make_command(
                "voice.push", voice="v", data=encode_base64(to_s16(np.full(frames, 0.5)).tobytes())
            ),
            make_command("voice.push", 1, voice="v", at=0.1),
            make_command("voice.get", 2, voice="v", at=0.1),
        ],
        0.11,
    )
    assert rendered.left.max() > 0.45
    assert rendered.result(1)["room"] >= frames // 2
    assert rendered.result(2)["seconds"] <= 0.05  # nothing was skipped
