"""Settings passed from C, compared with the documented values."""

import os
import subprocess

import pytest
from support.programs import BUILD, TIMEOUT_SECONDS


@pytest.mark.parametrize(
    "scenario",
    ["apply_each_preset", "change_one_setting_at_a_time", "imply_the_rolloff_with_a_curve"],
)
def test_scenario(daemon, scenario):
    subprocess.run(
        [BUILD / "tests/bin/settings_scenarios", scenario],
        check=True,
        timeout=TIMEOUT_SECONDS,
        env={**os.environ, "VOLTEX_PIPE": str(daemon.pipe)},
    )
