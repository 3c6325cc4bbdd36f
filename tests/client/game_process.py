"""Runs the test games of game.h, and synchronises a test with their wait_for_test() calls."""

import subprocess
import threading
from contextlib import contextmanager

from support.programs import TIMEOUT_SECONDS


@contextmanager
def run_game(command, status=0, **options):
    with subprocess.Popen(
        command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, bufsize=0, **options
    ) as game:
        watchdog = threading.Timer(2 * TIMEOUT_SECONDS, game.kill)
        watchdog.start()
        try:
            yield game
            assert game.wait() == status
        finally:
            watchdog.cancel()
            game.kill()


@contextmanager
def pause_game(game, reply=b"\n"):
    """Waits until `game` blocks, runs the body, and then resumes the game by writing `reply`."""
    assert game.stdout.readline().strip() == b"waiting"
    yield
    game.stdin.write(reply)
