"""Runs the benchmark's programs, each of which prints one JSON object."""

import json
import os
import resource
import subprocess
import sys
import tempfile
from contextlib import contextmanager
from pathlib import Path

from support.daemon import Daemon
from support.programs import DAEMON
from support.sound import RATE

BIN_DIRECTORY = DAEMON.parent
RENDER_SECONDS = 20
engine_names = set()


def run_program(program, *positional, env=None, **settings):
    arguments = [*positional, *(f"{name}={value}" for name, value in settings.items())]
    process = subprocess.run(
        [BIN_DIRECTORY / program, *arguments],
        check=True,
        text=True,
        stdout=subprocess.PIPE,
        env={**os.environ, **(env or {})},
    )
    result = json.loads(process.stdout)
    if result.get("rms") == 0:
        sys.exit(f"{program} produced only silence")
    engine_names.update([result["engine"]] if "engine" in result else [])
    return result


@contextmanager
def temporary_directory():
    with tempfile.TemporaryDirectory() as path:
        yield Path(path)


@contextmanager
def start_daemon(*flags):
    with temporary_directory() as path:
        daemon = Daemon(path, "--backend", "null", *flags)
        try:
            yield daemon
        finally:
            daemon.close()


def read_cpu_ms(daemon):
    return (
        sum(
            int(path.read_text().split()[0])
            for path in Path(f"/proc/{daemon.process.pid}/task").glob("*/schedstat")
        )
        / 1e6
    )


def time_openal(settings):
    # OpenAL Soft must find no configuration file, so that it uses its defaults.
    env = dict.fromkeys(("HOME", "XDG_CONFIG_HOME", "XDG_CONFIG_DIRS"), os.devnull)
    return run_program(
        "bench_openal", env={**env, "LD_PRELOAD": os.environ["VOLTEX_OPENAL"]}, **settings
    )["ns"]


def time_voices(settings):
    return run_program("bench_voices", **settings)["ns"]


def time_update(settings):
    with start_daemon() as daemon:
        return run_program("bench_update", env={"VOLTEX_PIPE": str(daemon.pipe)}, **settings)["ns"]


def measure_render_cpu_seconds(script, *flags):
    """Returns the total CPU time of a render process and its children."""
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    subprocess.run([DAEMON, "render", script, "-o", script.with_suffix(".wav"), *flags], check=True)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def time_render(settings):
    settings = {"seconds": RENDER_SECONDS, "voices": 512, "block": 256, **settings}
    with temporary_directory() as path:
        layout = run_program("bench_voices", out=path, **settings)["layout"]
        cpu_seconds = measure_render_cpu_seconds(
            path / "scene.jsonl",
            f"--layout={layout}",
            "--max-voices=16384",
            f"--seconds={settings['seconds']}",
            f"--block={settings['block']}",
        )
    return cpu_seconds * 1e9 / (settings["seconds"] * RATE * settings["voices"])
