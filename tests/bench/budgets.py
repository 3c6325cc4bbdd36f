"""Measurements that have a fixed limit and no reference engine. Each measure_* group yields
Rows."""

import json
import random
import subprocess
import time
from statistics import median
from typing import NamedTuple

from cases import GAME, PAN
from realtime import INTERFACES, time_realtime
from programs import (
    BIN_DIRECTORY,
    read_cpu_ms,
    start_daemon,
    temporary_directory,
    measure_render_cpu_seconds,
    run_program,
    time_voices,
)
from support.commands import set_voice, load_clip, play_voice
from support.daemon import wait_until
from support.sound import RATE, make_noise, to_s16, make_tone, encode_wav

BLOCK_MS = 256e3 / RATE
LIMITER_MS = 1.34
FORMATS = ("wav", "flac", "mp3", "ogg", "opus", "m4a")


class Row(NamedTuple):
    description: str
    value: float
    limit: float = None
    is_minimum: bool = False


def measure_median(measure):
    return median(measure() for _ in range(5))


def measure_mixing():
    def measure_worst_block(**changes):
        return measure_median(
            lambda: run_program("bench_voices", seconds=10, **PAN | changes)["worst_block"]
        )

    yield Row("p99.9 block over the mean: pan", measure_worst_block(), 2)
    yield Row(
        "p99.9 block over the mean: pan, 8 buses, reverb",
        measure_worst_block(buses=8, has_reverb=1),
        2,
    )
    yield Row("p99.9 block over the mean: pan, no moves", measure_worst_block(is_3d=0))
    real_ns = measure_median(lambda: time_voices(PAN))
    yield Row(
        "cost per voice: 4,096 voices over 512",
        measure_median(lambda: time_voices({**PAN, "voices": 4096, "seconds": 1})) / real_ns,
        1.5,
    )
    for name, is_3d in ("stationary", 0), ("moving", 1):
        virtual_ns = measure_median(
            lambda: time_voices({**PAN, "voices": 4096, "max_real_voices": 1, "is_3d": is_3d})
        )
        yield Row(f"cost of a {name} virtual voice over a real one", virtual_ns / real_ns, 1 / 20)


def measure_interfaces():
    for interface in INTERFACES:
        for voices in 8, 512, 4096:
            yield Row(
                f"real-time ns per voice-frame: pan, {voices} voices, {interface}",
                time_realtime(interface, {**PAN, "voices": voices}),
            )
    for interface in "the JSON pipe", "voltexctl run":
        yield Row(
            f"real-time ns per voice-frame: game, {interface}", time_realtime(interface, GAME)
        )


def measure_latency():
    """A query's reply follows the block in which it applies, so this is an upper bound."""
    with start_daemon() as daemon:
        client = daemon.connect()
        client.send(load_clip("c", make_tone(100)), play_voice("c", "v", loop=True))
        times = []
        for _ in range(1000):
            time.sleep(random.uniform(0, BLOCK_MS / 1e3))
            start_time = time.perf_counter()
            client.call("voice.get", voice="v")
            times.append((time.perf_counter() - start_time) * 1e3)
    yield Row("p99 ms from a command to its mixed block", sorted(times)[989], BLOCK_MS + 1)
    yield Row(
        "p99 ms from a command to its output, with the limiter",
        sorted(times)[989] + LIMITER_MS,
        BLOCK_MS + 1,
    )


def measure_throughput():
    with start_daemon() as daemon:
        client = daemon.connect()
        client.send(
            load_clip("c", make_tone(100)),
            *(play_voice("c", f"v{index}", loop=True) for index in range(512)),
        )
        ns = measure_median(
            lambda: run_program(
                "bench_update", env={"VOLTEX_PIPE": str(daemon.pipe)}, is_unthrottled=1, seconds=30
            )["ns"]
        )
        yield Row("binary commands per second", 1e9 / ns, 2e6, True)
        lines = b"".join(
            json.dumps(set_voice(f"v{index}", position=[random.random(), 1.5, index / 7])).encode()
            + b"\n"
            for index in range(512)
        )
        start_time = time.perf_counter()
        client.send(lines * 1000)
        client.call("session.sync")
        yield Row("JSON commands per second", 512e3 / (time.perf_counter() - start_time), 2e5, True)
        yield Row("underruns during the throughput tests", client.stats()["underruns"], 0)


def measure_scheduling():
    def measure_cpu_seconds(count):
        rng = random.Random(1)
        script = [
            load_clip("c", make_tone(100)),
            play_voice("c", "v", loop=True),
            *(set_voice("v", volume=rng.random(), at=rng.uniform(0, 10)) for _ in range(count)),
        ]
        with temporary_directory() as path:
            (path / "s.jsonl").write_text("".join(json.dumps(command) + "\n" for command in script))
            return measure_median(
                lambda: measure_render_cpu_seconds(path / "s.jsonl", "--seconds=10")
            )

    large_seconds = measure_cpu_seconds(100_000)
    yield Row("ms to render 100,000 scheduled commands", large_seconds * 1e3)
    yield Row(
        "render time: 100,000 scheduled commands over 10,000",
        large_seconds / measure_cpu_seconds(10_000),
        12,
    )


def measure_idle_cost():
    def measure_start_ms():
        start_time = time.perf_counter()
        with start_daemon() as daemon:
            daemon.connect().stats()
            return (time.perf_counter() - start_time) * 1e3

    yield Row("ms from start to the first reply", measure_median(measure_start_ms), 50)
    with start_daemon("--rest-after", 0.2) as daemon:
        client = daemon.connect()
        wait_until(lambda: client.stats()["resting"])
        time.sleep(0.2)
        before = read_cpu_ms(daemon)
        time.sleep(2)
        yield Row("ms of CPU in 2 s when idle", read_cpu_ms(daemon) - before, 0)
        yield Row("MB when idle", daemon.get_resident_mb(), 20)

    def measure_voltexctl_ms():
        start_time = time.perf_counter()
        subprocess.run(
            [BIN_DIRECTORY / "voltexctl", "--pipe", daemon.pipe, "stats"],
            check=True,
            capture_output=True,
        )
        return (time.perf_counter() - start_time) * 1e3

    with start_daemon() as daemon:
        yield Row("ms for voltexctl stats", measure_median(measure_voltexctl_ms))


def measure_sizes():
    with start_daemon() as daemon:
        client = daemon.connect()
        client.send(
            load_clip("c", make_noise(10 * RATE), 44100),
            play_voice("c", pitch=2.5),
            play_voice("c", pitch=0.9),
        )
        client.wait_for_playback(0.5)
        yield Row(
            "bytes per sample of a pitched float clip",
            client.stats()["memory_bytes"] / (10 * RATE),
            8,
        )
    with temporary_directory() as path:
        library = next(BIN_DIRECTORY.parent.rglob("libvoltex_client.so"))
        subprocess.run(["strip", "-o", path / "lib", library], check=True)
        yield Row("KB of the client library", (path / "lib").stat().st_size / 1e3, 512)


def run_ffmpeg(*arguments):
    subprocess.run(["ffmpeg", "-v", "error", *arguments], check=True)


def measure_stream_mb(path):
    with start_daemon() as daemon:
        client = daemon.connect()
        client.call("clip.load", clip="c", path=str(path))
        resident_mb = []
        for _ in range(2):
            client.send([play_voice("c", start=100 * index) for index in range(16)])
            client.call("session.sync")
            client.wait_for_playback(3)
            resident_mb.append(daemon.get_resident_mb())
    return (resident_mb[1] - resident_mb[0]) / 16


def measure_loading():
    with temporary_directory() as path:
        (path / "source").write_bytes(encode_wav(to_s16(make_noise(10 * RATE, channels=2))))
        for extension in FORMATS:
            run_ffmpeg("-i", path / "source", path / f"10.{extension}")
            times = run_program("bench_load", "decode", path / f"10.{extension}")
            yield Row(
                f"ms to load 10 s of {extension}",
                times["load_ms"],
                1.5 * times["library_ms"] + 5 if "library_ms" in times else None,
            )
        run_ffmpeg("-i", path / "source", "-t", "0.2", path / "short.ogg")
        yield Row(
            "ms to load 1,000 short Vorbis clips",
            run_program("bench_load", "many", path / "short.ogg")["load_ms"],
            1000,
        )
        yield Row(
            "underruns of 64 Vorbis streams",
            run_program("bench_load", "streams", path / "10.ogg")["underruns"],
            0,
        )
        for extension in "mp3", "ogg", "m4a":
            hour = path / f"hour.{extension}"
            run_ffmpeg("-stream_loop", "359", "-i", path / f"10.{extension}", "-c", "copy", hour)
            yield Row(
                f"ms to start an hour of {extension}",
                measure_median(lambda: run_program("bench_load", "start", hour)["start_ms"]),
                50,
            )
            yield Row(f"MB per additional stream of {extension}", measure_stream_mb(hour), 1)


def measure_components():
    for name, measurements in run_program("bench_effects").items():
        yield Row(f"ns per stereo frame: {name}", measurements["ns"])
    for name, value in run_program("bench_spatial").items():
        yield Row(name, value)


# The keys are the names that scripts/bench accepts.
BUDGETS = {
    "mixing": measure_mixing,
    "interfaces": measure_interfaces,
    "latency": measure_latency,
    "throughput": measure_throughput,
    "scheduling": measure_scheduling,
    "idle": measure_idle_cost,
    "sizes": measure_sizes,
    "loading": measure_loading,
    "components": measure_components,
}
