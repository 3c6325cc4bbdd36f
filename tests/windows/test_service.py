"""The daemon as a Windows service, and the commands that manage it."""

import contextlib
import subprocess

import pytest

from live.device_checks import LEVEL, assert_tone, write_tone
from live.pulse import raise_priority
from support.programs import BUILD
from support.sound import read_wav
from windows.wine import DAEMON, DEFAULT_PIPE, WindowsClient, to_windows_path

SERVICE_KEY = r"HKLM\System\CurrentControlSet\Services\voltexaudio"


@pytest.fixture
def service(wine):
    def run_service_command(*arguments, status=0):
        with raise_priority():
            return wine.run(DAEMON, "service", *arguments, status=status)

    run_service_command("uninstall", status=None)
    yield run_service_command
    run_service_command("uninstall", status=None)


def test_the_service_plays_a_games_tone_on_the_right_without_gaps(pulse, wine, service, tmp_path):
    service("install")
    service("start")
    sound_path = to_windows_path(write_tone(tmp_path / "tone.wav"))
    with wine.spawn(
        BUILD / "tests/bin/play_on_the_right.exe", sound_path, stdin=subprocess.PIPE
    ) as game:
        assert_tone(pulse.record("stereo_48k", 3), [0, LEVEL])
    assert game.returncode == 0
    pulse.wait_for_silence("stereo_48k")


def test_status_reports_each_state_of_the_service(wine, service):
    assert "not installed" in service("status", status=4)
    assert "service install" in service("start", status=1)
    service("install", "--backend", "null")
    assert "already installed" in service("install", status=1)
    assert "stopped" in service("status", status=3)
    for _ in range(2):
        service("start")
        assert "running" in service("status")
        assert "another daemon" in wine.run(DAEMON, status=1)
        service("stop")
        assert "stopped" in service("status", status=3)
    service("start")
    service("uninstall")
    assert "not installed" in service("status", status=4)


def test_the_service_runs_as_local_service_and_depends_on_windows_audio(wine, service):
    service("install")
    settings = wine.run("reg", "query", SERVICE_KEY)
    assert r"NT AUTHORITY\LocalService" in settings
    assert "Audiosrv" in settings


def test_flags_reach_the_service_unchanged(wine, service, tmp_path):
    output = tmp_path / "a b é音🎮.wav"
    service(
        "install",
        "--backend",
        "wav",
        "--output",
        to_windows_path(output),
        "--rate",
        "22050",
        "--device",
        'unused\\" --rate 8000 \\',
    )
    service("start")
    with contextlib.closing(WindowsClient(wine, DEFAULT_PIPE)) as client:
        client.wait_for_playback(0.1)
    service("stop")
    samples, rate = read_wav(output)
    assert rate == 22050 and len(samples) >= 2205


def test_the_service_needs_an_absolute_config_path(wine, service, tmp_path):
    config = tmp_path / "réglages.json"
    config.write_text('{"backend": "wav", "output": "out.wav", "rate": 22050}')
    (tmp_path / "relative.json").write_text("{}")
    assert "absolute path" in wine.run(
        DAEMON, "service", "install", "--config", "relative.json", status=1, cwd=tmp_path
    )
    service("install", "--config", to_windows_path(config))
    service("start")
    service("stop")
    assert read_wav(tmp_path / "out.wav")[1] == 22050


def test_a_service_that_cannot_start_is_reported(service):
    service("install", "--device", "tuba")
    assert "service" in service("start", status=1)
    assert "stopped" in service("status", status=3)


def test_only_the_service_manager_may_use_service_run(service):
    assert "service start" in service("run", status=1)
