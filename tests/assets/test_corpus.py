"""Checks the real-world files in the directory VOLTEX_CORPUS against its MANIFEST.tsv."""

import csv
import os
from pathlib import Path

import numpy as np
import pytest

from assets.probe import STREAM

CORPUS = os.environ.get("VOLTEX_CORPUS")
ADPCM_BLOCK_FRAMES = 2048


def read_manifest_rows():
    if not CORPUS:
        return [pytest.param(None, marks=pytest.mark.skip(reason="VOLTEX_CORPUS is not set"))]
    with open(Path(CORPUS, "MANIFEST.tsv"), encoding="utf-8") as manifest:
        return [
            pytest.param(row, id=row["file"])
            for row in csv.DictReader(manifest, delimiter="\t")
            if row["container"] != "sofa"
        ]


@pytest.mark.parametrize("row", read_manifest_rows())
def test_matches_the_manifest_resident_and_streamed(probe, row):
    path = Path(CORPUS, row["file"])
    clip = probe.load(path)
    resident_samples = probe.read_samples()
    assert (clip.rate, clip.channels) == (int(row["rate"]), int(row["channels"]))
    max_padding = ADPCM_BLOCK_FRAMES if "adpcm" in row["codec"] else 0
    assert 0 <= clip.frames - int(row["frames"]) <= max_padding
    rms_db = 10 * np.log10(np.mean(resident_samples.astype(float) ** 2))
    assert rms_db == pytest.approx(float(row["rms_db"]), abs=0.2)
    expected_loop = (int(row["loop_start"]), int(row["loop_end"]) + 1) if row["loop_end"] else None
    assert clip.loop == expected_loop

    assert probe.load(path, STREAM).frames == clip.frames
    # Opus's speech mode has an integer predictor that does not fully converge after a seek.
    tolerance = 1e-3 if row["codec"] == "opus" else 1e-5
    for start in (0, clip.frames // 3, clip.frames * 7 // 8, clip.frames - 1):
        np.testing.assert_allclose(
            probe.read_stream(start, 20000),
            resident_samples[:, start : start + 20000],
            rtol=0,
            atol=tolerance,
        )
