"""Effects and meters on buses and voices. tests/unit/effects tests each effect in detail."""

import numpy as np
import pytest
from numpy.testing import assert_allclose

from support.commands import add_effect, create_bus, make_command, load_clip, play_voice, stop_voice
from support.sound import RATE, to_db, make_noise, compute_rms, make_tone, measure_tone_level

IMPULSE = [0.5]


def make_gain_kernel(factor):
    return {"samples": [factor]}


def compute_cookbook_response_db(filter_type, hz, frequency, gain_db, q):
    w = 2 * np.pi * frequency / RATE
    cos, alpha, a = np.cos(w), np.sin(w) / (2 * q), 10 ** (gain_db / 40)
    shelf_term = 2 * np.sqrt(a) * alpha
    common_denominator = [1 + alpha, -2 * cos, 1 - alpha]
    numerator, denominator = {
        "lowpass": ([(1 - cos) / 2, 1 - cos, (1 - cos) / 2], common_denominator),
        "highpass": ([(1 + cos) / 2, -1 - cos, (1 + cos) / 2], common_denominator),
        "bandpass": ([alpha, 0, -alpha], common_denominator),
        "notch": ([1, -2 * cos, 1], common_denominator),
        "peaking": (
            [1 + alpha * a, -2 * cos, 1 - alpha * a],
            [1 + alpha / a, -2 * cos, 1 - alpha / a],
        ),
        "lowshelf": (
            a
            * np.array(
                [
                    a + 1 - (a - 1) * cos + shelf_term,
                    2 * (a - 1 - (a + 1) * cos),
                    a + 1 - (a - 1) * cos - shelf_term,
                ]
            ),
            [
                a + 1 + (a - 1) * cos + shelf_term,
                -2 * (a - 1 + (a + 1) * cos),
                a + 1 + (a - 1) * cos - shelf_term,
            ],
        ),
        "highshelf": (
            a
            * np.array(
                [
                    a + 1 + (a - 1) * cos + shelf_term,
                    -2 * (a - 1 + (a + 1) * cos),
                    a + 1 + (a - 1) * cos - shelf_term,
                ]
            ),
            [
                a + 1 - (a - 1) * cos + shelf_term,
                2 * (a - 1 - (a + 1) * cos),
                a + 1 - (a - 1) * cos - shelf_term,
            ],
        ),
    }[filter_type]
    z = np.exp(2j * np.pi * hz / RATE)
    return to_db(np.abs(np.polyval(numerator, z) / np.polyval(denominator, z)))


@pytest.mark.parametrize(
    "filter_type", ["lowpass", "highpass", "bandpass", "notch", "lowshelf", "highshelf", "peaking"]
)
def test_an_eq_band_has_the_audio_eq_cookbook_response(render, filter_type):
    band = {"frequency": 1234, "gain_db": -7, "q": 1.5}
    rendered = render(
        [
            load_clip("c", IMPULSE),
            play_voice("c", "v"),
            add_effect("e", "eq", {"bands": [{"type": filter_type, **band}]}, voice="v"),
        ],
        1,
    )
    hz = np.array([50, 300, 1000, 1500, 5000, 15000])
    assert_allclose(
        to_db(np.abs(np.fft.rfft(rendered.left)[hz]) / 0.5),
        compute_cookbook_response_db(filter_type, hz, **band),
        atol=0.1,
    )


@pytest.mark.parametrize("block", [37, 256, 1000])
def test_a_convolver_equals_direct_convolution_including_the_tail(render, block):
    dry, kernel = make_noise(5001), make_noise(20011, 0.01, seed=2, channels=2)
    samples = render(
        [
            load_clip("c", dry),
            load_clip("room", kernel),
            create_bus("b"),
            add_effect("e", "convolver", {"clip": "room"}, bus="b"),
            play_voice("c", bus="b", at=77 / RATE),
        ],
        block=block,
    ).samples[77:]
    expected = np.stack([np.convolve(dry, channel) for channel in kernel.T], axis=1)
    assert len(expected) <= len(samples) < len(expected) + 3 * block
    assert (
        to_db(compute_rms(samples[: len(expected)] - expected) / compute_rms(expected)).max() < -90
    )


def test_a_chain_runs_in_order_and_can_be_edited(render):
    def add_limiter(name, **params):
        return add_effect(name, "limiter", {"ceiling_db": -20}, bus="master", **params)

    rendered = render(
        [
            load_clip("c", np.full(100, 0.5)),
            play_voice("c", loop=True),
            add_effect("half", "convolver", make_gain_kernel(0.5), bus="master"),
            add_limiter("first", index=0),
            make_command("effect.list", 1, bus="master"),
            make_command("effect.remove", effect="first", at=0.2),
            add_limiter("last", at=0.4),
            make_command("effect.set", effect="last", enabled=False, at=0.6),
        ],
        0.8,
    )
    assert [effect["effect"] for effect in rendered.result(1)["effects"]] == ["first", "half"]
    assert_allclose(rendered.left[[9000, 18000, 28000, 38000]], [0.05, 0.25, 0.1, 0.25], rtol=1e-3)


def test_a_voice_and_its_effect_start_on_the_same_frame(render):
    samples = make_noise(1000)
    at = 1001 / RATE
    rendered = render(
        [
            load_clip("c", samples),
            play_voice("c", "v", at=at),
            add_effect("e", "convolver", make_gain_kernel(0.5), voice="v"),
        ]
    )
    assert_allclose(rendered.left[1001:2001], samples / 2, atol=1e-6)


def test_dialogue_ducks_music_through_a_side_chain(render):
    rendered = render(
        [
            load_clip("music", make_tone(1000, 3, 0.2)),
            load_clip("words", make_tone(300, 1, 0.5)),
            create_bus("music"),
            create_bus("dialogue"),
            play_voice("music", bus="music"),
            add_effect(
                "duck", "compressor", {"sidechain": "dialogue", "threshold_db": -26}, bus="music"
            ),
            play_voice("words", bus="dialogue", at=0.5),
            make_command("effect.get", 1, effect="duck", at=1.2),
        ]
    )
    levels = [
        to_db(measure_tone_level(rendered.left[start : start + 9600], 1000) / 0.2)
        for start in (9600, 48000, 130000)
    ]
    assert_allclose(levels, [0, -15, 0], atol=0.5)
    assert rendered.result(1)["reduction_db"] == pytest.approx(15, abs=0.5)
    assert rendered.result(1)["settings"].items() >= {"sidechain": "dialogue", "ratio": 4}.items()


@pytest.mark.parametrize("time", [0.5, 2])
def test_a_voice_reverb_decays_for_its_time_after_the_voice_ends(render, time):
    rendered = render(
        [
            load_clip("c", IMPULSE),
            play_voice("c", "v", at=0.1),
            add_effect("e", "reverb", {"time": time, "dry": 0, "wet": 1}, voice="v"),
            make_command("server.stats", 1, at=0.2),
            make_command("server.stats", 2, at=9),
            make_command("clip.unload", clip="c", at=1),
        ]
    )
    decay_curve_db = to_db(
        np.sqrt(np.cumsum(rendered.left[::-1] ** 2)[::-1] / np.sum(rendered.left**2))
    )
    assert 2 * np.sum((decay_curve_db < -5) & (decay_curve_db > -35)) / RATE == pytest.approx(
        time, rel=0.1
    )
    assert abs(np.corrcoef(rendered.left, rendered.right)[0, 1]) < 0.2
    assert rendered.result(1)["voices"] == 0 and rendered.result(2)["memory_bytes"] == 0


def test_the_impulse_response_and_tail_of_a_reverb_can_be_read(render):
    settings = {"preset": "room", "dry": 0, "wet": 1}
    rendered = render(
        [
            load_clip("c", IMPULSE),
            add_effect("e", "reverb", settings, bus="master"),
            play_voice("c"),
            make_command("effect.get", 1, effect="e"),
            make_command("effect.response", 2, effect="e", channel=1, start=100),
        ]
    )
    response = np.array(rendered.result(2)["samples"])
    assert rendered.result(1)["tail"] == pytest.approx(
        rendered.result(2)["frames"] / RATE, abs=0.01
    )
    assert_allclose(rendered.right[100 : 100 + len(response)], 0.5 * response, atol=1e-6)


def test_an_analyzer_and_a_clip_give_the_spectrum_of_known_tones(render):
    samples = make_tone(750, 1, 0.4) + make_tone(6000, 1, 0.1)
    rendered = render(
        [
            load_clip("c", samples),
            play_voice("c"),
            add_effect("e", "analyzer", {"size": 512}, bus="master"),
            make_command("effect.get", 1, effect="e", at=0.5),
            make_command("clip.spectrum", 2, clip="c", size=512),
        ]
    )
    for spectrum in rendered.result(1), rendered.result(2):
        assert spectrum["bin_hz"] == RATE / 512 and len(spectrum["phases"]) == 257
        assert_allclose(np.array(spectrum["magnitudes"])[[8, 30, 64]], [0.4, 0, 0.1], atol=1e-4)
    assert rendered.result(2)["phases"][8] == pytest.approx(-np.pi / 2, abs=1e-3)
    assert_allclose(rendered.left, samples, atol=1e-7)


def test_meters_read_a_voice_a_bus_and_the_listener(render):
    rendered = render(
        [
            load_clip("c", make_tone(750, 1, 0.4)),
            create_bus("b", volume=0.5),
            play_voice("c", "v", bus="b", pan=1),
            play_voice("c", volume=0.25, pan=-1),
            make_command("meter.add", meter="voice", voice="v"),
            make_command("meter.add", meter="bus", bus="b"),
            make_command("meter.add", meter="all"),
            *[
                make_command("meter.get", name, meter=name, at=0.5)
                for name in ("voice", "bus", "all")
            ],
        ]
    )
    for name, peaks in ("voice", [0, 0.4]), ("bus", [0, 0.2]), ("all", [0.1, 0.2]):
        assert_allclose(rendered.result(name)["peaks"], peaks, atol=1e-4)
        assert rendered.result(name)["energy"] == pytest.approx(
            np.mean(np.square(peaks)) / 2, rel=1e-3
        )


def test_a_subscribed_meter_reports_at_its_rate_until_it_is_removed(render):
    rendered = render(
        [
            load_clip("c", make_tone(750)),
            play_voice("c", "v"),
            stop_voice("v", at=0.45),
            make_command("meter.add", meter="m", interval=0.1, subscribe=True),
            make_command("meter.remove", meter="m", at=0.75),
        ],
        1,
    )
    notifications = [
        message["params"] for message in rendered.messages if message.get("method") == "meter.level"
    ]
    assert_allclose(
        [params["clock"] for params in notifications], np.arange(1, 8) / 10, atol=256 / RATE
    )
    assert_allclose([params["peak"] for params in notifications], [0.5] * 5 + [0] * 2, atol=1e-4)


def test_settings_are_listed_with_their_ranges_and_units(render):
    settings = render([make_command("effect.describe", 1, type="eq")]).result(1)["settings"]
    frequency = next(setting for setting in settings if setting["name"] == "bands.frequency")
    assert frequency.items() >= {"unit": "Hz", "min": 10, "initial": "1000"}.items()


@pytest.mark.parametrize(
    "invalid_command, expected_message",
    [
        (add_effect("x", "flanger", bus="master"), "one of eq, compressor"),
        (add_effect("e", "eq", bus="master"), 'already has an effect named "e"'),
        (add_effect("x", "eq"), '"bus" and "voice"'),
        (add_effect("x", "eq", bus="master", index=5), '"index" is 5'),
        (add_effect("x", "reverb", {"tim": 1}, bus="master"), '"tim"'),
        (add_effect("x", "analyzer", {"size": 1000}, bus="master"), "power of two"),
        (add_effect("x", "convolver", {"clip": "nope"}, bus="master"), 'no clip named "nope"'),
        (
            make_command("effect.set", effect="e", enabled=False, settings={"wet": -1}),
            '"wet" is -1',
        ),
        (
            make_command("effect.set", effect="e", enabled=False, settings={"magnitudes": [1] * 4}),
            '"magnitudes"',
        ),
        (
            make_command(
                "snapshot.create",
                snapshot="s",
                effects=[{"effect": "e", "settings": make_gain_kernel(1)}],
            ),
            'cannot hold "samples"',
        ),
    ],
)
def test_an_invalid_effect_command_reports_an_error_and_changes_nothing(
    render, invalid_command, expected_message
):
    rendered = render(
        [
            load_clip("c", IMPULSE),
            add_effect("e", "convolver", make_gain_kernel(0.5), bus="master"),
            invalid_command,
            make_command("effect.set", effect="e"),
            make_command("effect.list", 1, bus="master"),
            play_voice("c"),
        ],
        status=1,
    )
    assert expected_message in rendered.errors and len(rendered.result(1)["effects"]) == 1
    assert rendered.left[0] == pytest.approx(0.25)
