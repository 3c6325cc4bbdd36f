"""The WASAPI back end under Wine."""

import re

import pytest

from live.device_checks import DeviceChecks, assert_left_tone, play_left_tone
from windows.wine import DAEMON

DRIVER_KEY = r"HKCU\Software\Wine\Drivers\winepulse.drv"


@pytest.fixture(scope="module")
def get_device_name(wine):
    """Maps a sink to its device name, whose format depends on the version of Wine."""
    names = re.findall(r"^[* ] (.*) \(\d+ Hz", wine.run(DAEMON, "--list-devices"), re.MULTILINE)
    return lambda sink: next(name for name in names if sink in name)


class TestDevices(DeviceChecks):
    pass


def test_sound_follows_the_default_device(pulse, wine, start, get_device_name):
    def set_default_device(device_id):
        wine.run("reg", "add", DRIVER_KEY, "/v", "DefaultOutput", "/d", device_id, "/f")

    wine.run("reg", "add", DRIVER_KEY, "/f")
    client = play_left_tone(start())
    device_ids = {device["name"]: device["id"] for device in client.call("device.list")["devices"]}
    try:
        set_default_device(device_ids[get_device_name("stereo_44k")])
        assert_left_tone(pulse, "stereo_44k")
        assert client.notification("device.changed") == {"device": get_device_name("stereo_44k")}
    finally:
        wine.run("reg", "delete", DRIVER_KEY, "/v", "DefaultOutput", "/f")
    assert_left_tone(pulse, "stereo_48k")
