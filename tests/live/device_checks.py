"""Tests that the cubeb and WASAPI back ends share.

A test class that inherits them supplies the fixtures `pulse` and `start`, which starts a daemon
on the back end under test, and `get_device_name`, which returns a sink's device name.
"""

import numpy as np
import pytest

from live.pulse import SINKS
from support.commands import make_command, load_clip, play_voice
from support.daemon import CommandError, wait_until
from support.sound import (
    RATE,
    to_db,
    fit_tone,
    make_noise,
    trim_silence,
    to_s16,
    make_tone,
    encode_wav,
)

# The tone's period divides no buffer size, so a lost or repeated buffer changes the phase.
HZ = 997
LEVEL = 0.5
BURST = make_noise(RATE // 10)
SPEAKER_HZ = [401, 601, 809, 61, 1009, 1201, 1409]


def assert_tone(samples, levels, rate=RATE):
    """Asserts that each channel is the tone at its level, without a gap of even one frame."""
    for channel, expected in zip(samples.T, levels, strict=True):
        level, residual = fit_tone(channel, HZ, rate)
        assert level == pytest.approx(expected, abs=0.005)
        assert to_db(np.abs(residual).max()) < -50


def make_speaker_tones(channel_count):
    return np.stack([make_tone(hz, level=LEVEL) for hz in SPEAKER_HZ[:channel_count]], axis=1)


def assert_speaker_tones(samples, channel_count):
    for channel, hz in zip(samples.T, SPEAKER_HZ[:channel_count], strict=True):
        level, residual = fit_tone(channel, hz)
        assert level == pytest.approx(LEVEL, abs=0.005)
        assert to_db(np.abs(residual).max()) < -50


def write_tone(path):
    path.write_bytes(encode_wav(to_s16(make_tone(HZ, level=LEVEL))))
    return path


def play_left_tone(daemon):
    client = daemon.connect()
    client.request(load_clip("tone", make_tone(HZ, level=LEVEL)))
    client.request(play_voice("tone", "voice", loop=True, pan=-1))
    return client


def assert_left_tone(pulse, sink):
    rate, speakers = SINKS[sink]
    assert_tone(pulse.record(sink, 0.5), [LEVEL] + [0] * (len(speakers) - 1), rate)


def wait_for_clock(client):
    start_clock = client.stats()["clock"]
    wait_until(lambda: client.stats()["clock"] > start_clock + 0.2, "the clock to advance")


def assert_output_resumes(pulse):
    assert pulse.measure_time_until_sound("stereo_48k") < 0.5
    assert_left_tone(pulse, "stereo_48k")


def wait_for_stream_close(pulse):
    wait_until(lambda: pulse.count_streams() == 0, "the stream to close")


def assert_complete_burst(pulse, prepare, trigger):
    def record_once():
        prepare()
        with pulse.capture("stereo_48k") as read:
            read(0.05)
            trigger()
            chunks = []
            wait_until(lambda: chunks.append(read(0.02)) or chunks[-1].any(), "the burst")
            return trim_silence(np.concatenate([*chunks, read(0.3)]))

    np.testing.assert_allclose(pulse.retry_after_stall(record_once)[:, 0], BURST, atol=1e-4)


class DeviceChecks:
    def test_devices_are_listed_and_the_default_is_used(self, pulse, start, get_device_name):
        client = play_left_tone(start())
        device_list = client.call("device.list")
        devices = {device["name"]: device for device in device_list["devices"]}
        for sink, (rate, speakers) in SINKS.items():
            device = devices[get_device_name(sink)]
            assert (device["rate"], device["channels"]) == (rate, len(speakers))
        assert [name for name in devices if devices[name]["is_default"]] == [device_list["current"]]
        assert_left_tone(pulse, "stereo_48k")

    @pytest.mark.parametrize("sink", ["stereo_44k", "surround_51"])
    def test_a_selected_device_plays_at_its_native_rate(self, pulse, start, get_device_name, sink):
        client = play_left_tone(start("--device", get_device_name(sink)))
        assert client.stats()["rate"] == SINKS[sink][0]
        assert_left_tone(pulse, sink)
        pulse.wait_for_silence("stereo_48k")

    @pytest.mark.parametrize("sink", ["quad", "surround_51", "surround_61"])
    def test_each_speaker_is_routed_to_its_channel(self, pulse, start, get_device_name, sink):
        channel_count = len(SINKS[sink][1])
        client = start("--device", get_device_name(sink)).connect()
        assert client.stats()["channels"] == channel_count
        client.request(load_clip("tones", make_speaker_tones(channel_count)))
        client.request(play_voice("tones", loop=True))
        assert_speaker_tones(pulse.record(sink, 0.5), channel_count)

    def test_a_format_that_the_device_does_not_support_is_converted(self, pulse, start):
        client = play_left_tone(start("--rate", "96000", "--layout", "mono", "--block", "2048"))
        assert client.stats()["rate"] == 96000
        assert_tone(pulse.record("stereo_48k", 0.5), [LEVEL / 2, LEVEL / 2])

    def test_device_set_switches_the_device(self, pulse, start, get_device_name):
        client = play_left_tone(start())
        with pytest.raises(CommandError, match='no device "tuba".*stereo_44k'):
            client.call("device.set", device="tuba")
        client.call("device.set", device=get_device_name("stereo_44k"))
        assert_left_tone(pulse, "stereo_44k")
        pulse.wait_for_silence("stereo_48k")

    def test_suspend_closes_the_device_until_resume(self, pulse, start):
        client = play_left_tone(start())
        client.call("device.suspend")
        wait_for_stream_close(pulse)
        wait_for_clock(client)
        client.call("device.resume")
        assert_left_tone(pulse, "stereo_48k")

    def test_a_sound_after_a_resume_is_not_truncated(self, pulse, start):
        client = start().connect()
        client.request(load_clip("burst", BURST))
        assert_complete_burst(
            pulse,
            lambda: client.call("device.suspend"),
            lambda: client.send(make_command("device.resume"), play_voice("burst")),
        )

    def test_an_idle_device_is_closed_and_the_next_sound_is_not_truncated(self, pulse, start):
        client = start("--rest-after", "0.2").connect()
        client.request(load_clip("burst", BURST))
        for _ in range(2):
            assert_complete_burst(
                pulse,
                lambda: wait_for_stream_close(pulse),
                lambda: client.send(play_voice("burst")),
            )

    def test_the_clock_runs_during_a_device_loss_and_output_resumes(
        self, pulse, start, get_device_name
    ):
        client = play_left_tone(start("--device", get_device_name("stereo_48k")))
        with pulse.stop_temporarily():
            assert client.notification("device.changed") == {}
            wait_for_clock(client)
        assert_output_resumes(pulse)
        assert client.notification("device.changed") == {"device": get_device_name("stereo_48k")}

    def test_resume_waits_for_a_device_that_was_lost_during_the_suspension(self, pulse, start):
        client = play_left_tone(start())
        client.call("device.suspend")
        with pulse.stop_temporarily():
            client.call("device.resume")
            wait_for_clock(client)
        assert_output_resumes(pulse)
