"""Times a scene in a real-time daemon, which sleeps between blocks, through each interface."""

import json
import resource
import subprocess
import time
from itertools import groupby

from programs import BIN_DIRECTORY, read_cpu_ms, start_daemon, temporary_directory, run_program
from support.commands import make_command
from support.sound import RATE

SECONDS = 6


def run_with_library(daemon, directory, settings):
    run_program("bench_update", env={"VOLTEX_PIPE": str(daemon.pipe)}, is_realtime=1, **settings)


def run_with_json_pipe(daemon, directory, settings):
    """Sends one batch for each of the game's frames, at the time of that frame."""
    messages = [json.loads(line) for line in (directory / "scene.jsonl").read_text().splitlines()]
    for params in (message["params"] for message in messages if "path" in message["params"]):
        params["path"] = str(directory / params["path"])
    frames = [
        (at, json.dumps(list(batch)).encode() + b"\n")
        for at, batch in groupby(messages, lambda message: message["params"].pop("at"))
    ]
    client = daemon.connect()
    start_time = time.monotonic()
    for at, line in frames:
        time.sleep(max(0, start_time + at - time.monotonic()))
        client.send(line)
    client.call("session.sync")
    assert not [message for message in client.pending_messages if message.get("method") == "error"]


def run_with_voltexctl(daemon, directory, settings):
    """Returns the CPU time of voltexctl, in ms."""
    with open(directory / "scene.jsonl", "a") as script:
        script.write(json.dumps(make_command("voice.stop", all=True, at=SECONDS)) + "\n")
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    subprocess.run(
        [BIN_DIRECTORY / "voltexctl", "--pipe", daemon.pipe, "run", directory / "scene.jsonl"],
        check=True,
        stdout=subprocess.DEVNULL,
    )
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return (after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime) * 1e3


INTERFACES = {
    "the C library": run_with_library,
    "the JSON pipe": run_with_json_pipe,
    "voltexctl run": run_with_voltexctl,
}


def time_realtime(interface, settings):
    """Returns the CPU ns per voice per frame of the daemon, including loading, and of any tool."""
    settings = {"voices": 512, **settings, "seconds": SECONDS}
    with temporary_directory() as directory:
        layout = run_program("bench_voices", out=directory, **settings)["layout"]
        with start_daemon("--layout", layout, "--max-voices", 16384) as daemon:
            before = read_cpu_ms(daemon)
            tool_ms = INTERFACES[interface](daemon, directory, settings)
            used_ms = read_cpu_ms(daemon) - before + (tool_ms or 0)
    return used_ms * 1e6 / (SECONDS * RATE * settings["voices"])
