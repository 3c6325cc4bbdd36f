"""The scenes that are compared with a reference engine. bench_scene.h lists their settings."""

from dataclasses import dataclass
from functools import partial

from programs import run_program, time_openal, time_render, time_update, time_voices


@dataclass(frozen=True)
class Case:
    name: str
    timers: dict  # "voltex", and where they apply "reference" and "render"
    target: float = 1


def make_case(name, settings, target=1, has_reference=True):
    timers = {"reference": time_openal} if has_reference else {}
    timers |= {"voltex": time_voices, "render": time_render}
    return Case(name, {key: partial(timer, settings) for key, timer in timers.items()}, target)


def time_convolver(program):
    return run_program(program)["convolver"]["ns"]


PAN = {"clip_rate": 44100, "min_pitch": 0.8, "max_pitch": 1.25, "is_3d": 1}
GAME = {
    **PAN,
    "voices": 128,
    "one_shot_rate": 100,
    "buses": 8,
    "has_reverb": 1,
    "is_hrtf": 1,
    "is_occluded": 1,
    "has_doppler": 1,
}

HEADLINE_CASES = [
    make_case("flat", {}, 4),
    make_case("pan", PAN, 4),
    make_case("wide", {**PAN, "min_pitch": 0.5, "max_pitch": 2, "is_sinc": 1}, 3),
    make_case("occluded", {**PAN, "is_occluded": 1}, 4),
    make_case("hrtf", {**PAN, "is_hrtf": 1}, 6),
    Case(
        "convolve",
        {
            "reference": partial(time_convolver, "bench_zita"),
            "voltex": partial(time_convolver, "bench_effects"),
        },
        2,
    ),
    Case(
        "update",
        {
            "reference": partial(time_openal, {**PAN, "measures_updates": 1}),
            "voltex": partial(time_update, PAN),
        },
        2,
    ),
]

VARIED_CASES = [
    make_case("8-voices", {**PAN, "voices": 8, "clips": 8, "seconds": 60}),
    make_case("16384-voices", {**PAN, "voices": 16384, "seconds": 0.5}),
    make_case("block-64", {**PAN, "block": 64, "seconds": 3}),
    make_case("block-480", {**PAN, "block": 480}),
    make_case("block-1024", {**PAN, "block": 1024}),
    make_case("float-clips", {**PAN, "is_float": 1}),
    make_case("float-48-khz", {**PAN, "is_float": 1, "clip_rate": 48000}),
    make_case("float-flat", {"is_float": 1}),
    make_case("stereo-clips", {**PAN, "is_3d": 0, "clip_channels": 2}),
    make_case("5.1-clips", {**PAN, "is_3d": 0, "clip_channels": 6, "seconds": 2}),
    make_case("22-khz", {**PAN, "clip_rate": 22050}),
    make_case("96-khz", {**PAN, "clip_rate": 96000}),
    make_case("512-clips", {**PAN, "clips": 512}),
    make_case("1-ms-loops", {**PAN, "clip_seconds": 0.001}),
    make_case("7.1.2", {**PAN, "is_surround": 1}),
    make_case("doppler", {**PAN, "has_doppler": 1}),
    make_case("one-shots", {**PAN, "voices": 8, "one_shot_rate": 2000}),
    make_case("100-buses", {**PAN, "buses": 100}, has_reference=False),
    make_case("game", GAME, has_reference=False),
]
