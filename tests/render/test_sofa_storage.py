"""A SOFA file gives the same HRTF however netCDF stores it, or an error that names the limit."""

import netCDF4
import numpy as np
import pytest
from numpy.testing import assert_array_equal

from support.commands import make_command, load_clip, play_voice

COMPRESSED = {"zlib": True, "shuffle": True, "complevel": 1}


def write_sofa(path, count, taps, position_storage=None, dtype="f8", written_count=None, **storage):
    """Writes `count` measurements, each an impulse whose level and delay depend on the source's
    side."""
    azimuths = np.arange(count) * 137.5 % 360
    elevations = np.degrees(np.arcsin(np.linspace(-1, 1, count)))
    lateral_offset = np.sin(np.radians(azimuths)) * np.cos(np.radians(elevations))
    responses = np.zeros((written_count or count, 2, taps))
    for ear, ipsilateral_offset in enumerate(
        [lateral_offset[: len(responses)], -lateral_offset[: len(responses)]]
    ):
        responses[np.arange(len(responses)), ear, (20 - 15 * ipsilateral_offset).astype(int)] = (
            1.2 + ipsilateral_offset
        )
    with netCDF4.Dataset(path, "w") as file:
        file.setncatts(
            {
                "Conventions": "SOFA",
                "SOFAConventions": "SimpleFreeFieldHRIR",
                "DataType": "FIR",
                **{f"Comment{index}": "none" for index in range(9)},
            }
        )
        for name, size in {"I": 1, "C": 3, "R": 2, "E": 1, "N": taps, "M": count}.items():
            file.createDimension(name, size)
        file.createVariable("Data.SamplingRate", "f8", ("I",))[:] = 48000
        file.createVariable("Data.Delay", "f8", ("I", "R"))[:] = 0
        positions = file.createVariable(
            "SourcePosition", "f8", ("M", "C"), **position_storage or {}
        )
        positions.Type = "spherical"
        positions[:] = np.column_stack([azimuths, elevations, np.ones(count)])
        file.createVariable("Data.IR", dtype, ("M", "R", "N"), **storage)[
            : len(responses)
        ] = responses
    return path


def render_impulse(render, path, status=0):
    return render(
        [
            make_command("hrtf.load", path=str(path)),
            load_clip("c", [0.25]),
            play_voice("c", position=[1, 0, -0.3]),
        ],
        0.02,
        layout="headphones",
        status=status,
    )


@pytest.mark.parametrize(
    "taps, storage",
    [
        (64, {"chunksizes": (1, 2, 64), **COMPRESSED}),
        (2048, {"chunksizes": (300, 2, 2048), **COMPRESSED}),
        (64, {"chunksizes": (7, 1, 50), "zlib": True, "shuffle": False}),
        (64, {"chunksizes": (300, 2, 64), "position_storage": {"chunksizes": (1, 3)}}),
    ],
    ids=["many chunks", "large chunk", "not shuffled", "not compressed"],
)
def test_chunked_storage_equals_contiguous(render, tmp_path, taps, storage):
    expected = render_impulse(render, write_sofa(tmp_path / "plain.sofa", 300, taps)).samples
    assert np.abs(expected[:, 1]).max() > 3 * np.abs(expected[:, 0]).max()
    path = write_sofa(tmp_path / "chunked.sofa", 300, taps, **storage)
    assert_array_equal(render_impulse(render, path).samples, expected)


@pytest.mark.parametrize(
    "taps, storage, expected_message",
    [
        (
            60000,
            {"written_count": 1, "chunksizes": (1, 2, 60000), **COMPRESSED},
            "limit of 256 MiB",
        ),
        (64, {"fletcher32": True}, "no filter but deflate and shuffle"),
    ],
)
def test_an_error_names_the_limit(render, tmp_path, taps, storage, expected_message):
    path = write_sofa(tmp_path / "a.sofa", 300, taps, **storage)
    assert expected_message in render_impulse(render, path, status=1).errors
