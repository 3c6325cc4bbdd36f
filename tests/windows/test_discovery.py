"""Private daemons under Wine: voltexctl finds them, and a failed start names its cause."""

import json
import os
import signal
import subprocess
from pathlib import Path

import pytest

from support.daemon import wait_until
from support.programs import BUILD
from tools.looping_game import LoopingGame
from tools.fixtures import write_sounds

CTL = BUILD / "bin/voltexctl.exe"


@pytest.fixture
def start_game(wine, tmp_path):
    write_sounds(tmp_path)
    games = []

    def start_one_game(scene, *flags):
        games.append(
            LoopingGame(
                wine.spawn(
                    BUILD / "tests/bin/looping_game.exe",
                    "private",
                    scene,
                    "engine.wav",
                    "--backend",
                    "null",
                    *flags,
                    cwd=tmp_path,
                    text=True,
                    stdin=subprocess.PIPE,
                    stdout=subprocess.PIPE,
                    stderr=subprocess.DEVNULL
                )
            )
        )
        return games[-1]

    yield start_one_game
    for game in games:
        game.quit()


def query_json(wine, *arguments):
    return json.loads(wine.run(CTL, "--json", *arguments))


def test_voltexctl_lists_and_joins_private_daemons(wine, start_game):
    games = [start_game("race", "--rate", rate) for rate in ("22050", "32000")]
    names = [row["scene"] for row in query_json(wine, "scenes")["scenes"]]
    assert sorted(query_json(wine, "--scene", name, "stats")["rate"] for name in names) == [
        22050,
        32000,
    ]

    games[0].quit()
    assert query_json(wine, "voice.get", "voice=car")["state"] == "playing"
    assert query_json(wine, "stats")["rate"] == 32000

    games[1].process.send_signal(signal.SIGKILL)
    users_directory = wine.env["WINEPREFIX"] + "/drive_c/users"
    [directory] = Path(users_directory).glob("*/AppData/Local/Voltex")
    wait_until(lambda: not os.listdir(directory), "the daemon's file to be deleted")
    assert "not running" in wine.run(CTL, "scenes", status=3)


@pytest.mark.parametrize(
    "flags, expected_message",
    [
        (["--pipe", "other"], '--pipe is not for "daemon_flags"'),
        (["--backend", "tuba"], 'no back end "tuba"'),
    ],
)
def test_connect_fails_with_the_cause_of_a_bad_flag(start_game, flags, expected_message):
    assert expected_message in start_game("race", *flags).status
