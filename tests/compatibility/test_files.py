"""The bank, the scripts, the recordings and the config file of 0.1.0 open and play."""

import csv
import functools
import json
import lzma
import os
import shutil
from pathlib import Path

import pytest

from support.commands import make_command, format_json_lines, play_voice
from support.programs import run_daemon
from support.render import render_script
from support.sound import RATE, read_wav, measure_tone_level

FIXTURES = Path(__file__).parent / "0.1.0"
WINDOW_FRAMES = 1920
LEVELS = list(csv.DictReader((FIXTURES / "levels.csv").read_text().splitlines()))


@pytest.fixture(scope="module")
def render_fixture(tmp_path_factory):
    """Renders each file once, in a copy of the fixtures. Any failed command fails the render."""
    directory = shutil.copytree(FIXTURES, tmp_path_factory.mktemp("fixtures") / "copy")

    @functools.cache
    def render_file(name):
        data = (FIXTURES / name).read_bytes()
        return render_script(directory, lzma.decompress(data) if name.endswith(".xz") else data)

    return render_file


@pytest.mark.parametrize("row", LEVELS, ids="{0[file]}: {0[feature]}: {0[hz]} Hz".format)
def test_a_feature_has_its_released_level(render_fixture, row):
    start = round(float(row["start"]) * RATE)
    window = render_fixture(row["file"]).samples[start : start + WINDOW_FRAMES]
    levels = [measure_tone_level(channel, float(row["hz"])) for channel in window.T]
    if row["left"]:
        assert levels == pytest.approx(
            [float(row["left"]), float(row["right"])], rel=0.01, abs=2e-4
        )
    else:
        assert min(levels) > 0.01


def test_the_bank_defines_all_its_clips_and_events(render_fixture):
    bank = json.loads((FIXTURES / "bank.json").read_bytes())
    rendered = render_fixture("bank_events.jsonl")
    assert rendered.result(1)["clips"] == len(bank["clips"])
    assert {event["event"] for event in rendered.result(2)["events"]} == set(bank["events"])


def test_the_queries_of_the_script_get_replies(render_fixture):
    rendered = render_fixture("script.jsonl")
    assert rendered.result(1)["frames"] == 240
    assert rendered.result("two")["loop_start"] == 240
    assert rendered.result(3)["peaks"] == pytest.approx([0.0625, 0.125], rel=0.01)
    assert rendered.result(4)["state"] == "playing"


def test_the_config_file_configures_a_render(tmp_path):
    config = shutil.copy(FIXTURES / "config.json", tmp_path)
    script = [
        make_command("clip.load", clip=name, path=str(FIXTURES / f"sounds/{name}.wav"))
        for name in ("1000", "2000")
    ]
    script += [play_voice("1000", loop=True, priority=1), play_voice("2000", loop=True)]
    process = run_daemon("render", "-", "--config", config, input=format_json_lines(script))
    assert process.returncode == 0, process.stderr
    samples, rate = read_wav(tmp_path / "output.wav")
    assert (rate, samples.shape) == (44100, (22050, 6))
    levels = [measure_tone_level(samples[4410:8820, 0], hz, rate) for hz in (1000, 2000)]
    assert levels == pytest.approx([0.25, 0], abs=0.002), "max-voices is 1"


def test_the_config_file_configures_a_daemon(tmp_path):
    shutil.copy(FIXTURES / "config.json", tmp_path)
    process = run_daemon(
        "--config",
        "config.json",
        "--private",
        cwd=tmp_path,
        env={**os.environ, "XDG_RUNTIME_DIR": str(tmp_path)},
    )
    assert process.returncode == 0, process.stderr
    assert "listening on pipe" in process.stderr
    samples, rate = read_wav(tmp_path / "output.wav")
    assert (rate, samples.shape[1]) == (44100, 6)
