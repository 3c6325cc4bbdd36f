"""voltexctl's methods, reports, help, watch and record."""

import json
import re
import signal

import numpy as np
import pytest

from support.daemon import wait_until
from support.sound import RATE, read_wav, trim_silence, measure_tone_level
from tools.fixtures import ENGINE_HZ, assert_door


def measure_final_level(daemon, client, hz=ENGINE_HZ):
    client.wait_for_playback(0.3)
    end = round(client.stats()["clock"] * RATE)
    return measure_tone_level(daemon.recording()[end - RATE // 10 : end, 0], hz)


def test_a_method_reaches_the_only_scene(daemon, shell, game):
    shell.run_ctl("voice.set", "voice=car", "pitch=1.2", "volume=.5")
    assert re.search(r"^state +playing$", shell.run_ctl("voice.get", "voice=car"), re.M)
    assert measure_final_level(daemon, game, 1.2 * ENGINE_HZ) == pytest.approx(0.25, abs=0.01)


def test_values_take_their_types_from_the_schema(shell, game):
    shell.run_ctl(
        "voice.play",
        "voice=7",
        "clip=engine",
        "loop=yes",
        "position=1,2,-3",
        'curve={"distance":0,"gain":1},{"distance":9,"gain":0}',
    )
    voices = {voice["voice"]: voice for voice in shell.query("voice.list")["voices"]}
    assert voices["7"]["position"] == [1, 2, -3]


def test_among_several_scenes_one_must_be_named(daemon, shell, game):
    daemon.connect().call("scene.open", scene="menu")
    assert '"menu"' in shell.run_ctl("voice.get", "voice=car", status=2)
    assert 'did you mean "game"' in shell.run_ctl("--scene", "gane", "voice.list", status=1)
    assert "car" in shell.run_ctl("--scene", "menu", "voice.get", "voice=car", status=1)
    shell.run_ctl("--scene", "menu", "stop", "--fade", "0")
    car = shell.query("--scene", "game", "voice.get", "voice=car", "after=0.05")
    assert car["state"] == "playing"
    assert {scene["scene"] for scene in shell.query("scenes")["scenes"]} == {"game", "menu"}


def test_volume_applies_to_the_master_or_to_a_scene(daemon, shell, game):
    assert shell.query("volume", "mute") == {"volume": 1, "mute": True}
    shell.run_ctl("volume", "unmute")
    shell.run_ctl("volume", "0.5")
    shell.run_ctl("--scene", "game", "volume", "0.4")
    assert shell.query("volume") == {"volume": 0.5, "mute": False}
    assert measure_final_level(daemon, game) == pytest.approx(0.1, abs=0.005)


def test_stats_devices_and_scenes_print_their_reports(daemon, shell):
    assert re.search(r"^rate +48000$", shell.run_ctl("stats"), re.M)
    assert re.search(r"^backend +wav$", shell.run_ctl("devices"), re.M)
    assert "no device to select" in shell.run_ctl("device", "tuba", status=1)
    assert "no scenes" in shell.run_ctl("scenes")
    daemon.stop()
    assert "not running" in shell.run_ctl("stats", status=3)


def test_control_characters_in_names_are_escaped(daemon, shell):
    name = "é\x1b[2J\x9b\x7f\n"
    daemon.connect().call("scene.open", scene=name)
    daemon.connect().call("scene.open", scene="other")
    json_output = shell.run_ctl("--json", "scenes")
    for text in json_output, shell.run_ctl("scenes"), shell.run_ctl("voice.list", status=2):
        assert "é\\u001b[2J\\u009b\\u007f" in text
    assert name in [scene["scene"] for scene in json.loads(json_output)["scenes"]]


@pytest.mark.parametrize(
    "command_line, expected_message",
    [
        ("paly x", 'did you mean "play"'),
        ("voice.st", 'did you mean "voice.set"'),
        ("voice.set pich=2", 'did you mean "pitch"'),
        ("play x --lop", 'did you mean "loop"'),
        ("play x --pitch 0", "0.01 to 16"),
        ("play x --volume loud", "must be a number"),
        ("play x --position here", "such as 1,0,-2"),
        ("play x --volume", "needs a value"),
        ("play", "needs a FILE"),
        ("play x y", "FIELD=VALUE"),
        ("stats now", "does not take"),
        ("volume 50", "0 to 4"),
        ("top", "needs a terminal"),
    ],
)
def test_a_usage_error_is_reported_without_a_daemon(daemon, shell, command_line, expected_message):
    daemon.stop()
    assert expected_message in shell.run_ctl(*command_line.split(), status=2)


def test_help_comes_from_the_schema(shell):
    assert "pitch: float, 0.01 to 16, default 1" in shell.run_ctl("help", "voice.play")
    assert "clip: clip, required" in shell.run_ctl("voice.play", "--help")
    all_methods = set(re.findall(r"^\S+", shell.run_ctl("help", "methods"), re.M))
    voice_methods = set(re.findall(r"^\S+", shell.run_ctl("help", "voice"), re.M))
    assert {
        "voice.play",
        "voice.set",
    } < voice_methods < all_methods and "bus.set" in all_methods - voice_methods


def test_watch_prints_notifications_and_exits_with_the_game(shell, game):
    watcher = shell.spawn("voltexctl", "watch")
    assert 'watching "game"' in watcher.stderr.readline()
    game.call("voice.stop", voice="car")
    assert watcher.stdout.readline().startswith("voice.finished  voice=car reason=stopped")
    game.close()
    shell.wait_for_exit(watcher)


def test_two_watchers_do_not_keep_a_scene_open(shell, game):
    watchers = [shell.spawn("voltexctl", "watch") for _ in range(2)]
    for watcher in watchers:
        assert 'watching "game"' in watcher.stderr.readline()
    game.close()
    for watcher in watchers:
        shell.wait_for_exit(watcher)


def test_a_recording_from_the_start_renders_the_same_output(daemon, shell):
    recorder = shell.spawn("voltexctl", "record", "--scene", "game", "bug.jsonl")
    assert "recording" in recorder.stderr.readline()
    shell.run_ctl("--scene", "game", "play", "door.wav", "pan=1")
    recorder.send_signal(signal.SIGINT)
    shell.wait_for_exit(recorder)
    shell.run("voltexaudiod", "render", "bug.jsonl", "-o", "bug.wav")
    replay = read_wav(shell.directory / "bug.wav")[0]
    assert_door(replay, 0, 1)
    np.testing.assert_array_equal(trim_silence(replay), trim_silence(daemon.recording()))


def test_record_names_a_file_that_it_cannot_write(shell, game):
    assert "absent/bug.jsonl" in shell.run_ctl("record", "absent/bug.jsonl", status=1)
    wait_until(lambda: game.stats()["clients"] == 1, "voltexctl to disconnect")
