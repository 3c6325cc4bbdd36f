"""The handles that the C library's `_find` functions return."""

import os

import numpy as np
import pytest
from client.game_process import run_game, pause_game
from support.programs import BUILD
from support.sound import RATE, trim_silence, encode_wav

SCENARIOS = BUILD / "tests" / "bin" / "name_scenarios"


def start_scenario(daemon, scenario):
    return run_game([SCENARIOS, scenario], env={**os.environ, "VOLTEX_PIPE": daemon.pipe})


def test_a_time_applies_to_the_command_and_not_to_a_lookup_or_load_before_it(daemon):
    with start_scenario(daemon, "schedule_around_lookups"):
        pass
    daemon.connect().wait_for_playback(0.05)
    expected = 0.25 * (np.arange(3 * RATE // 10 + 100) % (RATE // 10) < 100)
    np.testing.assert_allclose(trim_silence(daemon.recording())[:, 0], expected, atol=1e-4)


@pytest.mark.parametrize(
    "scenario", ["find_from_threads", "exceed_the_name_limit", "recreate_a_subscribed_event"]
)
def test_scenario(daemon, scenario):
    with start_scenario(daemon, scenario) as game:
        assert game.wait() == 0


def test_an_error_gives_the_name_or_file_of_a_handle(daemon, tmp_path, monkeypatch):
    (tmp_path / "click.wav").write_bytes(encode_wav(np.full(100, 0.25)))
    (tmp_path / "text.wav").write_text("This is not audio.")
    monkeypatch.chdir(tmp_path)
    with start_scenario(daemon, "use_invalid_handles") as game:
        assert game.wait() == 0


def test_a_handle_is_valid_in_every_scene_and_with_a_new_daemon(daemon, start_daemon):
    with start_scenario(daemon, "change_scenes_and_restart") as game, pause_game(game):
        daemon.kill()
        start_daemon(pipe=daemon.pipe)
