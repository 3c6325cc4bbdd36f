"""Fixtures: a Wine server for each module, and a factory of daemons that run in it."""

import pytest

from windows.wine import WindowsDaemon, Wine


@pytest.fixture(scope="module")
def wine(pulse):
    pulse.stall_seconds = 0.005  # a longer stall underruns Wine's stream to PulseAudio
    server = Wine(pulse)
    yield server
    server.close()


@pytest.fixture
def start(wine, tmp_path):
    daemons = []

    def start_daemon(*flags):
        backend = () if "--backend" in flags else ("--backend", "auto")
        daemons.append(WindowsDaemon(wine, tmp_path, *backend, *flags))
        return daemons[-1]

    yield start_daemon
    for daemon in daemons:
        daemon.close()
