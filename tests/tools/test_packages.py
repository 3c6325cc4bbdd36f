"""The Python package and the PowerShell module, against the daemon."""

import shutil
import sys
from pathlib import Path

import pytest

from support.daemon import wait_until
from support.sound import trim_silence
from tools.fixtures import DOOR, POWERSHELL, PYTHON_PACKAGE, assert_door, read_doc_examples

TEST_DIRECTORY = Path(__file__).parent

needs_powershell = pytest.mark.skipif(not POWERSHELL, reason="PowerShell is not installed")


def test_python_installs_offline_and_plays(daemon, shell):
    shutil.copytree(PYTHON_PACKAGE, shell.directory / "client/python")
    site = shell.directory / "site"
    install = read_doc_examples("scripting.md", "sh")[0].split()
    shell.run(sys.executable, *install[1:], "--no-index", "--no-build-isolation", "--target", site)
    assert (site / "voltex/py.typed").exists()
    shell.env["PYTHONPATH"] = str(site)
    shell.run(sys.executable, TEST_DIRECTORY / "python_checks.py", daemon.pipe)
    assert_door(daemon.recording(), 0.5, 0)


def test_python_raises_when_the_daemon_disconnects(daemon, shell):
    script = shell.spawn(
        sys.executable, "-c", "import voltex; list(voltex.Client().notifications())"
    )
    client = daemon.connect()
    wait_until(lambda: client.stats()["clients"] == 2, "the script")
    daemon.kill()
    assert "Disconnected: the daemon closed the connection" in shell.wait_for_exit(script, 1)


@needs_powershell
def test_powershell_plays(daemon, shell):
    shell.run(
        POWERSHELL,
        "-NoProfile",
        "-NonInteractive",
        "-File",
        TEST_DIRECTORY / "powershell_checks.ps1",
    )
    assert_door(daemon.recording(), 0.5, 0)


@needs_powershell
def test_the_powershell_example(daemon, shell):
    [example] = read_doc_examples("scripting.md", "powershell")
    assert shell.run(POWERSHELL, "-NoProfile", "-Command", example).split()[-1] == "48000"
    assert len(trim_silence(daemon.recording())) == len(DOOR)
