"""Fixtures for all Python tests. VOLTEX_BUILD is the build directory under test."""

import functools
import sys
from pathlib import Path

import pytest

sys.path.insert(0, str(Path(__file__).parent))

from live.pulse import Pulse  # noqa: E402
from support.daemon import Daemon  # noqa: E402
from support.render import render_script  # noqa: E402


@pytest.fixture
def render(tmp_path):
    """Returns a function that renders a list of commands in the test's temporary directory."""
    return functools.partial(render_script, tmp_path)


@pytest.fixture
def start_daemon(tmp_path):
    """Returns a function that starts a recording daemon. Each daemon must exit cleanly."""
    daemons = []

    def start(*flags, **options):
        daemons.append(Daemon(tmp_path / f"daemon{len(daemons)}", *flags, **options))
        return daemons[-1]

    yield start
    for daemon in daemons:
        daemon.close()


@pytest.fixture
def daemon(start_daemon):
    return start_daemon()


@pytest.fixture(scope="module")
def pulse():
    server = Pulse()
    yield server
    server.close()
