"""The openal back end, recorded with OpenAL Soft's wave writer."""

import numpy as np
import pytest

from live.device_checks import (
    HZ,
    LEVEL,
    assert_speaker_tones,
    assert_tone,
    make_speaker_tones,
    play_left_tone,
)
from live.pulse import raise_priority
from support.commands import load_clip, play_voice
from support.sound import RATE, read_wav, trim_silence, measure_tone_level


@pytest.fixture
def start(start_daemon, tmp_path):
    def start_on_wave_writer(*flags, channels="stereo"):
        # The period is long, because these tests check samples and the machine may be busy.
        (tmp_path / "alsoft.conf").write_text(
            f"drivers = wave\nsample-type = float32\nchannels = {channels}\nperiod_size = 4096\n"
            f"[wave]\nfile = {tmp_path}/openal.wav\n"
        )
        env = {"ALSOFT_CONF": str(tmp_path / "alsoft.conf"), "ALSOFT_DRIVERS": "wave"}
        with raise_priority():
            return start_daemon("--backend", "openal", *flags, env=env)

    return start_on_wave_writer


def record_output(daemon, client, tmp_path):
    client.wait_for_playback(1.2)
    daemon.stop()
    samples, rate = read_wav(tmp_path / "openal.wav")
    return trim_silence(samples)[rate // 10 : rate * 6 // 10], rate


@pytest.mark.parametrize(
    "flags, rate, levels",
    [
        (("--rate", "48000"), 48000, [LEVEL, 0]),
        (("--rate", "32000", "--layout", "mono"), 32000, [LEVEL / 2, LEVEL / 2]),
    ],
)
def test_the_mix_is_output_unchanged(start, tmp_path, flags, rate, levels):
    daemon = start(*flags)
    samples, written_rate = record_output(daemon, play_left_tone(daemon), tmp_path)
    assert written_rate == rate
    assert_tone(samples, levels, rate)


@pytest.mark.parametrize(
    "layout, channels, channel_count",
    [("quad", "quad", 4), ("5.1", "surround51", 6), ("6.1", "surround61", 7)],
)
def test_each_speaker_is_routed_to_its_channel(start, tmp_path, layout, channels, channel_count):
    daemon = start("--rate", RATE, "--layout", layout, channels=channels)
    client = daemon.connect()
    client.send(
        load_clip("tones", make_speaker_tones(channel_count)), play_voice("tones", loop=True)
    )
    assert_speaker_tones(record_output(daemon, client, tmp_path)[0], channel_count)


def test_the_device_is_listed_and_output_resumes_after_a_suspension(start, tmp_path):
    daemon = start("--rate", RATE, "--device", "Wave File Writer")
    client = play_left_tone(daemon)
    device_list = client.call("device.list")
    assert (device_list["backend"], device_list["current"]) == ("openal", "Wave File Writer")
    assert [device["name"] for device in device_list["devices"] if device["is_default"]] == [
        device_list["current"]
    ]
    client.call("device.suspend")
    client.call("device.resume")
    samples, _ = record_output(daemon, client, tmp_path)
    assert measure_tone_level(samples[:, 0], HZ) == pytest.approx(LEVEL, abs=0.005)
    assert not np.any(samples[:, 1])
