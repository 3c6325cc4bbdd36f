"""voltexctl play and voltexctl run, checked by the daemon's recorded output."""

import json
import shutil
import signal

import numpy as np
import pytest

from support.commands import make_command, format_json_lines, play_voice
from support.daemon import wait_until
from support.programs import BUILD, DAEMON
from support.sound import RATE, measure_click_db, read_wav, compute_rms, trim_silence
from tools.fixtures import DOOR, assert_door


def wait_for_voice(daemon):
    client = daemon.connect()
    wait_until(lambda: client.stats()["voices"], "a voice")
    client.wait_for_playback(0.05)


def write_script(path, *commands):
    path.write_text(format_json_lines(commands))
    return path


@pytest.mark.parametrize(
    "arguments, gains",
    [
        (["door.wav"], (1, 1)),
        (["door.wav", "--volume", "0.5", "pan=-1"], (0.5, 0)),
        (["--position", "-2,0,0", "door.wav"], (0.5, 0)),
    ],
)
def test_play_outputs_the_complete_file(daemon, shell, arguments, gains):
    assert shell.run_ctl("play", *arguments) == ""
    assert_door(daemon.recording(), *gains)


def test_a_long_file_is_uploaded_completely(daemon, shell):
    assert shell.query("play", "long.wav", "start=9.95")["frames"] == 480000 + len(DOOR)
    assert_door(daemon.recording())


@pytest.mark.parametrize("arguments", [["play", "engine.wav", "--loop"], ["run", "loop.jsonl"]])
def test_ctrl_c_fades_out(daemon, shell, arguments):
    write_script(
        shell.directory / "loop.jsonl",
        make_command("clip.load", clip="e", path="engine.wav"),
        play_voice("e", loop=True),
    )
    player = shell.spawn("voltexctl", *arguments)
    wait_for_voice(daemon)
    player.send_signal(signal.SIGINT)
    shell.wait_for_exit(player, 130)
    output = trim_silence(daemon.recording())[:, 0]
    assert compute_rms(output[-RATE // 20 :]) < 0.3 * compute_rms(output[: RATE // 50])
    assert measure_click_db(np.pad(output, (0, RATE // 10))) < -50


def test_stop_ends_the_voices_of_other_clients(daemon, shell):
    players = [shell.spawn("voltexctl", "play", "engine.wav", "--loop") for _ in range(2)]
    client = daemon.connect()
    wait_until(lambda: client.stats()["voices"] == 2, "both voices")
    shell.run_ctl("stop")
    for player in players:
        shell.wait_for_exit(player)


def test_play_starts_a_private_daemon_and_removes_its_socket(daemon, shell):
    programs = shell.directory / "bin"
    programs.mkdir()
    shutil.copy(BUILD / "bin/voltexctl", programs)
    daemon.stop()
    shell.env.update(PATH=str(programs), VOLTEX_DAEMON="")
    assert "cannot be started" in shell.run_ctl("play", "door.wav", status=3)
    launcher = programs / "voltexaudiod"
    launcher.write_text(f'#!/bin/sh\nexec "{DAEMON}" --backend wav --output own.wav "$@"\n')
    launcher.chmod(0o700)
    shell.run_ctl("play", "door.wav")
    assert_door(read_wav(shell.directory / "own.wav")[0])
    assert not list(daemon.pipe.parent.iterdir())
    assert "not running" in shell.run_ctl("--pipe", daemon.pipe, "play", "door.wav", status=3)


def test_the_error_names_an_unplayable_file(shell):
    (shell.directory / "empty.wav").touch()
    (shell.directory / "text.wav").write_text("These are not samples.")
    assert "No such file" in shell.run_ctl("play", "absent.wav", status=1)
    assert "empty.wav: the file is empty" in shell.run_ctl("play", "empty.wav", status=1)
    assert "text.wav" in shell.run_ctl("play", "text.wav", status=1)


def test_play_reports_a_disconnection(daemon, shell):
    player = shell.spawn("voltexctl", "play", "engine.wav", "--loop")
    wait_for_voice(daemon)
    daemon.kill()
    assert "closed the connection" in shell.wait_for_exit(player, 3)


def test_run_gives_the_same_output_as_render(daemon, shell):
    script = write_script(
        shell.directory / "script.jsonl",
        make_command("clip.load", clip="door", path="door.wav"),
        play_voice("door", pan=-1),
        make_command("clip.load", clip="long", path="long.wav"),
        [
            play_voice("long", "late", start=10, pan=1, at=0.1),
            play_voice("door", volume=0.5, after=0.35),
        ],
        make_command("voice.get", id="where", voice="late", at=0.2),
    )
    script.write_bytes(b"\xef\xbb\xbf" + script.read_bytes().replace(b"\n", b"\r\n\r\n"))
    daemon.connect().wait_for_playback(0.4)
    reply = json.loads(shell.run_ctl("--json", "run", script, cwd="/"))
    assert reply["id"] == "where" and reply["result"]["state"] == "playing"
    shell.run("voltexaudiod", "render", script, "-o", "rendered.wav")
    rendered = trim_silence(read_wav(shell.directory / "rendered.wav")[0])
    np.testing.assert_allclose(trim_silence(daemon.recording()), rendered, atol=1e-6)


def test_a_bank_path_is_relative_to_the_script(daemon, shell):
    bank = {"version": 1, "clips": {"door": "door.wav"}, "events": {"knock": {"clip": "door"}}}
    (shell.directory / "bank.json").write_text(json.dumps(bank))
    script = write_script(
        shell.directory / "script.jsonl",
        make_command("bank.load", bank="level", path="bank.json"),
        make_command("event.trigger", event="knock"),
    )
    shell.run_ctl("run", script, cwd="/")
    assert_door(daemon.recording())


def test_run_waits_for_the_reverb_tail(daemon, shell):
    lines = [
        make_command("clip.load", clip="door", path="door.wav"),
        make_command("effect.add", effect="hall", bus="master", type="reverb"),
        play_voice("door", at=0.1),
    ]
    shell.run_ctl("run", "-", input="\n".join(map(json.dumps, lines)))
    output = trim_silence(daemon.recording())
    assert len(output) > 2 * len(DOOR) and np.abs(output[-RATE // 50 :]).max() < 1e-3


def test_a_persistent_scene_plays_after_run_exits(shell):
    shell.run_ctl(
        "run",
        write_script(
            shell.directory / "keep.jsonl",
            make_command("scene.open", scene="radio", keep=True),
            make_command("clip.load", clip="e", path="engine.wav"),
            play_voice("e", "song", loop=True),
        ),
    )
    assert shell.query("--scene", "radio", "voice.get", "voice=song")["state"] == "playing"


def test_a_script_of_several_batches_runs_in_order(shell, game):
    changes = [
        make_command("voice.set", voice="car", volume=index / 40000) for index in range(30001)
    ]
    shell.run_ctl("--scene", "game", "run", write_script(shell.directory / "many.jsonl", *changes))
    assert game.call("voice.explain", voice="car", after=0.05)["volume"] == pytest.approx(0.75)


def test_a_script_of_several_batches_keeps_its_times(shell, game):
    changes = [make_command("voice.set", voice="car", volume=0.5, at=0.1)] * 30001
    script = write_script(
        shell.directory / "many.jsonl",
        *changes,
        {"params": {"after": 1.5}, "id": 1, "method": "session.sync"},
    )
    start_clock = game.stats()["clock"]
    assert shell.query("--scene", "game", "run", script)["result"]["clock"] > start_clock + 1.5
    assert game.call("voice.explain", voice="car")["volume"] == 0.5


@pytest.mark.parametrize(
    "line",
    [
        '\ufeff { "params" : { "at" : 3e-1 , "volume":0.5, "voice":"car" } '
        ', "method":"voice.set" } \r',
        '{"method":"voice.set","params":{"voice":"car","volume":0.5,"\\u0061fter":0.3}}',
        '{"jsonrpc":"2.0","id":"\\"at\\":9,}","method":"voice.set",'
        '"params":{"voice":"car","at":0.3,"volume":0.5}}',
        '[{"method":"voice.set","params":{"at":0.3,"voice":"car","volume":0.5}}]',
    ],
)
def test_a_time_is_relative_to_the_script_start_in_any_json_form(shell, game, line):
    game.wait_for_playback(0.3)
    queries = [
        make_command("voice.explain", request_id, voice="car", at=at)
        for request_id, at in ((1, 0.15), (2, 0.45))
    ]
    script = write_script(
        shell.directory / "timed.jsonl", make_command("voice.set", voice="car", volume=1), *queries
    )
    script.write_bytes(script.read_bytes() + line.encode())
    replies = map(
        json.loads, shell.run_ctl("--json", "--scene", "game", "run", script).splitlines()
    )
    assert [reply["result"]["volume"] for reply in replies if reply["id"] in (1, 2)] == [1, 0.5]


def test_an_empty_request_fails_and_the_others_run(shell, game):
    script = write_script(
        shell.directory / "empty.jsonl",
        {},
        {"id": 1},
        make_command("voice.set", voice="car", volume=0.5),
    )
    errors = shell.run_ctl("--scene", "game", "run", script, status=1)
    assert "line 1: " in errors and "line 2: " in errors
    assert game.call("voice.explain", voice="car", after=0.05)["volume"] == 0.5


def test_run_finishes_when_replies_exceed_the_send_buffer_of_the_daemon(shell, game):
    name = "n" * 250
    game.send(
        *[play_voice("engine", f"{index}{name}", loop=True, volume=0) for index in range(100)]
    )
    game.call("session.sync")
    # About 20 MB of replies, and then enough commands to fill a batch.
    commands = [make_command("voice.list")] * 500 + [
        make_command("voice.get", voice=f"0{name}")
    ] * 7000
    shell.run_ctl(
        "--scene", "game", "run", write_script(shell.directory / "long.jsonl", *commands * 5)
    )


def test_a_reloaded_clip_is_not_preloaded(shell, game):
    shell.run_ctl(
        "--scene",
        "game",
        "run",
        write_script(
            shell.directory / "again.jsonl",
            make_command("clip.load", clip="room", path="door.wav"),
            make_command(
                "effect.add", effect="e", bus="master", type="convolver", settings={"clip": "room"}
            ),
            make_command("clip.load", clip="room", path="engine.wav"),
        ),
    )
    tail = wait_until(lambda: game.call("effect.get", effect="e")["tail"], "the kernel")
    assert tail == pytest.approx(len(DOOR) / RATE, abs=0.02)


def test_a_failed_command_is_named_and_the_rest_run(daemon, shell):
    write_script(
        shell.directory / "bad.jsonl",
        make_command("clip.load", clip="door", path="door.wav"),
        make_command("clip.load", clip="missing", path="missing.wav"),
        play_voice("door", pitch=0),
        play_voice("door"),
    )
    errors = shell.run_ctl("run", "bad.jsonl", status=1)
    assert "line 2: missing.wav" in errors and 'line 3: voice.play: "pitch"' in errors
    assert_door(daemon.recording())


@pytest.mark.parametrize(
    "text, cause",
    [(b'\n{"method":', "line 2"), (b"[1]", "must be an object"), ("{}".encode("utf-16"), "UTF-8")],
)
def test_a_malformed_script_is_rejected(shell, text, cause):
    (shell.directory / "bad.jsonl").write_bytes(text)
    assert cause in shell.run_ctl("run", "bad.jsonl", status=1)
