"""A game's private daemon with the player's config file, and with the game's daemon_flags."""

import os
import signal

import pytest

from support.daemon import wait_until
from support.sound import RATE, read_wav, measure_tone_level
from tools.fixtures import ENGINE_HZ

WAV_FLAGS = ["--backend", "wav", "--output", "game.wav"]


@pytest.mark.parametrize(
    "config, channel_count, expected_warning",
    [
        ('{"max_voices": 9,\n"layout": "mono"}', 1, 'json:1: unknown key "max_voices"'),
        ('{"layout": "mono",\n"rate": 1}', 1, 'json:2: "rate" is "1"'),
        ('{"block": 64.5, "layout": "mono"}', 1, "must be an integer"),
        ('{"layout": "mono", "layout": "5.1"}', 1, "set twice"),
        ('{"device": null, "layout": "mono"}', 1, "must be a string or a number"),
        ('{"backend": "tuba", "layout": "mono"}', 1, "no back end"),
        ('{"layout": "headphone"}', 2, '"layout" is "headphone"'),
        ('{"layout": "mono",}', 2, "a trailing comma"),
        ("[]", 2, "must hold an object"),
    ],
)
def test_an_invalid_setting_is_a_warning(
    user_shell, start_game, tmp_path, config, channel_count, expected_warning
):
    user_shell.write_config(config)
    game = start_game(flags=WAV_FLAGS)
    assert game.status == "playing"
    user_shell.run_ctl("session.sync", "after=0.15")
    [log_line] = game.quit().splitlines()
    assert "warning: " in log_line and expected_warning in log_line
    output, rate = read_wav(tmp_path / "game.wav")
    assert (rate, output.shape[1]) == (RATE, channel_count)
    start = output[:, 0].nonzero()[0][0]
    assert measure_tone_level(output[start : start + RATE // 10, 0], ENGINE_HZ) == pytest.approx(
        0.5, 0.01
    )


@pytest.mark.parametrize(
    "settings, key",
    [
        ('"device": "unplugged"', "device"),
        ('"backend": "wav"', "backend"),
        ('"backend": "wav", "output": "missing/game.wav"', "backend"),
        ('"backend": "wav", "output": "voltexaudiod.json"', "backend"),
    ],
)
def test_an_output_that_does_not_open_falls_back_to_the_default(
    pulse, user_shell, start_game, settings, key
):
    user_shell.env.update(pulse.env, XDG_CONFIG_HOME=str(user_shell.directory))
    config = "{" + settings + ', "rate": 44100}'
    path = user_shell.write_config(config)
    game = start_game()
    assert game.status == "playing"
    assert user_shell.query("stats")["rate"] == 44100
    assert abs(pulse.record("stereo_48k", 0.1)).max() == pytest.approx(0.5, abs=0.02)
    assert f'warning: ignoring "{key}" of {path}' in game.quit()
    assert path.read_text() == config


def test_an_invalid_setting_still_stops_the_shared_daemon(user_shell):
    user_shell.write_config('{"rate": 1}')
    assert '"rate" is "1"' in user_shell.run("voltexaudiod", "--backend", "null", status=2)


@pytest.mark.parametrize(
    "flags, expected_message",
    [
        (["--pipe", "other"], '--pipe is not for "daemon_flags"'),
        (["--pi=other"], '--pipe is not for "daemon_flags"'),
        (["-h"], "--help is not for a private daemon"),
        (["--version"], "--version is not for a private daemon"),
        (["--list-devices"], "--list-devices is not for a private daemon"),
        (["--seconds", "1"], "--seconds is only for render"),
        (["render"], '"render" is neither'),
        (["--loud"], "--loud is not an option"),
        (["--rate", "1"], '--rate is "1"'),
        (["--config", "missing.json"], "cannot read missing.json"),
        (["--backend", "tuba"], 'no back end "tuba"'),
        (["--backend", "wav", "--output", "missing/game.wav"], 'cannot write "missing/game.wav"'),
    ],
)
def test_connect_fails_with_the_cause_of_a_bad_flag(start_game, flags, expected_message):
    assert expected_message in start_game(flags=flags, daemon_use="any").status


@pytest.mark.parametrize(
    "daemon_use, flags, error_count",
    [
        ("any", ["--layout", "mono"], 1),
        ("shared", ["--layout", "mono"], 1),
        ("private", ["--layout", "mono"], 0),
        ("any", [], 0),
    ],
)
def test_flags_that_a_shared_daemon_ignores_are_reported(
    user_shell, start_daemon, start_game, daemon_use, flags, error_count
):
    start_daemon(pipe=user_shell.shared_pipe)
    game = start_game(flags=flags, daemon_use=daemon_use)
    assert game.status == "playing"
    errors = game.poll_errors()
    assert ['"daemon_flags" have no effect' in error for error in errors] == [True] * error_count


def test_flags_are_reported_when_a_game_moves_to_the_shared_daemon(
    user_shell, start_daemon, start_game
):
    game = start_game(flags=["--layout", "mono"], daemon_use="any")
    start_daemon(pipe=user_shell.shared_pipe)
    assert not game.poll_errors()
    os.kill(game.get_daemon_pid(), signal.SIGKILL)
    [error] = wait_until(game.poll_errors, "the notification")
    assert '"daemon_flags" have no effect' in error
