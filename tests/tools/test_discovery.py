"""voltexctl without --pipe or VOLTEX_PIPE uses all of the user's daemons."""

import json
import os
import signal

import pytest

from support.commands import make_command, format_json_lines
from support.daemon import wait_until
from support.sound import RATE, read_wav, measure_tone_level
from tools.fixtures import ENGINE_HZ
from tools.terminal import Terminal


@pytest.fixture
def start_shared_daemon(start_daemon, user_shell):
    return lambda: start_daemon("--backend", "null", pipe=user_shell.shared_pipe)


@pytest.fixture
def top(user_shell):
    terminal = Terminal(user_shell, user_shell.shared_pipe.with_name("tmux"))
    yield terminal
    terminal.run_tmux("kill-server")


def list_scenes(shell, *options):
    return {row["scene"]: row for row in shell.query(*options, "scenes")["scenes"]}


def get_car_state(shell, scene):
    voices = shell.query("--scene", scene, "voice.list", "after=0.05")["voices"]
    return next((voice["state"] for voice in voices if voice["voice"] == "car"), "stopped")


def test_commands_reach_the_only_private_daemon(user_shell, start_game, tmp_path):
    game = start_game(flags=["--backend", "wav", "--output", "game.wav"])
    assert list(list_scenes(user_shell)) == ["#1"]
    assert user_shell.query("stats")["voices"] == 1
    assert user_shell.query("devices")["backend"] == "wav"
    user_shell.run_ctl("voice.set", "voice=car", "volume=0.5")
    user_shell.run_ctl("--scene", "#1", "volume", "0.5")
    user_shell.run_ctl("session.sync", "after=0.3")
    game.quit()
    output = read_wav(tmp_path / "game.wav")[0][:, 0]
    end = output.nonzero()[0][-1] - RATE // 10
    assert measure_tone_level(output[end - RATE // 10 : end], ENGINE_HZ) == pytest.approx(
        0.125, abs=0.005
    )


def test_scenes_of_shared_and_private_daemons_are_listed_and_joined(
    user_shell, start_game, start_shared_daemon
):
    start_shared_daemon()
    start_game("menu", daemon_use="shared")
    start_game("race")
    scenes = list_scenes(user_shell)
    assert list(scenes) == ["menu", "race"]
    assert scenes["menu"]["pipe"] == str(user_shell.shared_pipe) != scenes["race"]["pipe"]
    assert '"menu" "race"' in user_shell.run_ctl("voice.list", status=2)
    assert 'did you mean "race"' in user_shell.run_ctl("--scene", "rcae", "stats", status=1)
    user_shell.run_ctl("scene.open", "scene=race", "keep=true")
    assert list_scenes(user_shell)["race"]["keep"]
    user_shell.run_ctl("--scene", "race", "play", "door.wav")
    user_shell.run_ctl(
        "--scene", "race", "run", "-", input='{"method":"voice.pause","params":{"voice":"car"}}'
    )
    assert [get_car_state(user_shell, name) for name in scenes] == ["playing", "paused"]
    user_shell.run_ctl("stop", "--fade", "0")
    assert [get_car_state(user_shell, name) for name in scenes] == ["stopped", "stopped"]


@pytest.mark.parametrize("scene, name", [("-", "#1"), ("level", "level")])
def test_equal_names_are_qualified_by_process_id(user_shell, start_game, scene, name):
    names = [f"{name}@{start_game(scene).process.pid}" for _ in range(2)]
    assert set(list_scenes(user_shell)) == set(names)
    message = user_shell.run_ctl("--scene", name, "stop", status=2)
    assert all(qualified_name in message for qualified_name in names)
    assert "--pipe" in user_shell.run_ctl("stats", status=2)
    user_shell.run_ctl("--scene", names[1], "stop", "--fade", "0")
    assert [get_car_state(user_shell, qualified_name) for qualified_name in names] == [
        "playing",
        "stopped",
    ]


def test_an_explicit_pipe_selects_that_daemon_alone(user_shell, start_game):
    start_game("menu")
    start_game("race")
    pipe = list_scenes(user_shell)["race"]["pipe"]
    assert list(list_scenes(user_shell, "--pipe", pipe)) == ["race"]
    user_shell.env["VOLTEX_PIPE"] = pipe
    assert list(list_scenes(user_shell)) == ["race"]
    user_shell.env["VOLTEX_PIPE"] = str(user_shell.shared_pipe)
    assert "not running" in user_shell.run_ctl("scenes", status=3)


def test_a_stale_socket_is_skipped(user_shell, start_game):
    start_game("killed").kill_with_daemon()
    assert list(user_shell.shared_pipe.parent.glob("voltexaudio-*.sock"))
    assert "not running" in user_shell.run_ctl("scenes", status=3)
    start_game("race")
    assert list(list_scenes(user_shell)) == ["race"]


def test_a_suspended_daemon_does_not_block_the_others(user_shell, start_game):
    daemon_pid = start_game("suspended").get_daemon_pid()
    start_game("race")
    os.kill(daemon_pid, signal.SIGSTOP)
    try:
        output, errors = user_shell.spawn("voltexctl", "--json", "scenes").communicate()
    finally:
        os.kill(daemon_pid, signal.SIGCONT)
    assert [row["scene"] for row in json.loads(output)["scenes"]] == ["race"]
    assert "not replying" in errors


@pytest.mark.skipif(os.geteuid() != 0, reason="only root can give a file to another user")
def test_a_socket_of_another_user_is_skipped(user_shell, start_game):
    start_game("mine")
    start_game("theirs")
    os.chown(list_scenes(user_shell)["theirs"]["pipe"], 65534, 65534)
    assert list(list_scenes(user_shell)) == ["mine"]


def test_watch_waits_for_a_game_and_ends_with_it(user_shell, start_game):
    watcher = user_shell.spawn("voltexctl", "watch")
    assert "waiting" in watcher.stderr.readline()
    game = start_game()
    assert 'watching "#' in watcher.stderr.readline()
    user_shell.run_ctl("stop")
    assert any(line.startswith("voice.finished  voice=car") for line in watcher.stdout)
    game.quit()
    user_shell.wait_for_exit(watcher)


@pytest.mark.parametrize("has_shared_daemon", [False, True])
def test_a_recording_of_a_private_daemon_ends_with_its_game(
    user_shell, start_game, start_shared_daemon, tmp_path, has_shared_daemon
):
    if has_shared_daemon:
        start_shared_daemon()
    recorder = user_shell.spawn("voltexctl", "record", "--scene", "race", "bug.jsonl")
    assert ("recording" if has_shared_daemon else "waiting") in recorder.stderr.readline()
    game = start_game("race")
    recording = tmp_path / "bug.jsonl"
    wait_until(lambda: recording.exists() and "voice.play" in recording.read_text())
    user_shell.run_ctl("--scene", f"race@{game.process.pid}", "session.sync", "after=0.4")
    game.quit()
    user_shell.wait_for_exit(recorder)
    user_shell.run("voltexaudiod", "render", "bug.jsonl", "-o", "bug.wav")
    output = read_wav(tmp_path / "bug.wav")[0][:, 0]
    assert measure_tone_level(output[-RATE // 5 : -RATE // 10], ENGINE_HZ) == pytest.approx(
        0.5, abs=0.01
    )


def test_top_follows_games_as_they_start_restart_and_exit(user_shell, start_game, top):
    top.wait_for_text("waiting for a daemon")
    race = start_game("race")
    top.wait_for_text(r"(?s)48000 Hz.*race \(1\).*car .*playing")

    os.kill(race.get_daemon_pid(), signal.SIGKILL)
    wait_until(
        lambda: user_shell.spawn(
            "voltexctl", "--scene", "race", "bus.create", "bus=restarted"
        ).wait()
        == 0
    )
    top.wait_for_text("restarted")

    menu = start_game("menu", flags=["--rate", "22050"])
    top.wait_for_text(r"menu \(1\)")
    top.send_keys("Right")
    top.wait_for_text("22050 Hz")
    menu.kill_with_daemon()
    top.wait_for_text(r"(?s)48000 Hz.*Scenes +race \(1\) *$.*restarted")
    race.quit()
    top.wait_for_text("waiting for a daemon")
    top.send_keys("q")
    top.wait_for_text("status 0")


def test_a_script_that_opens_a_scene_runs_in_its_daemon(user_shell, start_game):
    start_game("menu")
    start_game("race")
    script = format_json_lines(
        [make_command("scene.open", scene="race"), make_command("voice.stop", voice="car")]
    )
    user_shell.run_ctl("run", "-", input=script)
    assert [get_car_state(user_shell, name) for name in ("menu", "race")] == ["playing", "stopped"]
