"""Paths of the programs under test, and a helper that runs the daemon to completion."""

import os
import re
import subprocess
from pathlib import Path

SOURCE = Path(__file__).resolve().parents[2]
BUILD = Path(os.environ.get("VOLTEX_BUILD", SOURCE / "build"))
DAEMON = Path(os.environ.get("VOLTEX_DAEMON", BUILD / "bin" / "voltexaudiod"))

# The timeout is long, since it expires only in a test that has already failed.
TIMEOUT_SECONDS = int(os.environ.get("VOLTEX_TEST_TIMEOUT", 60))


def get_build_setting(name):
    return re.search(rf"^{name}:\w+=(.*)", (BUILD / "CMakeCache.txt").read_text(), re.M)[1]


def run_daemon(*arguments, input="", **options):
    return subprocess.run(
        [DAEMON, *arguments],
        capture_output=True,
        text=True,
        input=input,
        timeout=TIMEOUT_SECONDS,
        **options,
    )
