"""voltexctl top, in a real terminal."""

import re

import pytest

from support.daemon import wait_until
from tools.terminal import Terminal


@pytest.fixture
def top(daemon, shell, game):
    terminal = Terminal(shell, daemon.pipe.parent / "tmux")
    terminal.wait_for_text(r"car +engine +motors +playing")
    yield terminal
    terminal.run_tmux("kill-server")


def get_motors_bus(game):
    return next(bus for bus in game.call("bus.list")["buses"] if bus["bus"] == "motors")


def test_top_shows_levels_the_spectrum_and_the_map(top, game):
    lines = top.wait_for_text(r"(?s)^   motors +0\.0 +▇+━*·+ +-6\.0.*█.* 1k ").splitlines()
    assert "worst block" in lines[1] and "game (1)" in lines[2]
    label_column = next(line.index(" 1k ") + 2 for line in lines if " 1k " in line)
    peak_column = next(line.index("█") for line in lines if "█" in line)
    assert abs(peak_column - label_column) <= 1

    game.call("voice.set", voice="car", position=[4, 0, -4])
    lines = top.wait_for_text(r"(?s)\A(?=.*^[^\n]{54,}A).*^ A car.*▲").splitlines()
    [(car_row, car_column)] = [
        (index, line.rindex("A")) for index, line in enumerate(lines) if "A" in line[54:]
    ]
    [(row, column)] = [(index, line.index("▲")) for index, line in enumerate(lines) if "▲" in line]
    assert car_row < row and car_column > column


def test_keys_change_a_bus_and_explain_a_voice(top, game):
    top.send_keys("Down", "-", "-", "-", "+", "s", "m")
    top.wait_for_text(r"motors +-2\.0 MS")
    bus = get_motors_bus(game)
    assert bus["mute"] and bus["solo"] and bus["volume"] == pytest.approx(10 ** (-2 / 20))
    top.send_keys("e")
    top.wait_for_text(
        re.escape(game.call("voice.explain", voice="car", after=0.05)["verdict"][:60])
    )


def test_top_removes_its_analyzer_on_exit(top, game):
    assert game.call("effect.list", bus="master")["effects"]
    top.send_keys("q")
    top.wait_for_text("status 0")
    wait_until(
        lambda: not game.call("effect.list", bus="master")["effects"], "the analyzer's removal"
    )


def test_top_switches_scenes_and_keeps_none_open(daemon, top, game):
    menu = daemon.connect()
    menu.call("scene.open", scene="menu")
    menu.call("bus.create", bus="\x1b[2Jé音")
    top.wait_for_text(r"menu \(0\)")
    top.send_keys("Right")
    top.wait_for_text(r"\\u001b\[2Jé音")
    menu.close()
    top.wait_for_text(r"Scenes +game \(1\) *$(?s:.*)motors")
    top.run_tmux("resize-window", "-x", "30", "-y", "5")
    top.wait_for_text("top needs")
    daemon.stop()
    top.wait_for_text("status 3")
