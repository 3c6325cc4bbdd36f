"""scripts/lib/layers.py, on small source trees."""

import json
import subprocess
import sys

import pytest

from support.programs import SOURCE, TIMEOUT_SECONDS


def write_tree(root, files):
    """Writes `files`, which maps paths to text, and compiles each C file into `root`."""
    files = {"server/base/memory.c": "int memory;", **files}
    for path, text in files.items():
        (root / path).parent.mkdir(parents=True, exist_ok=True)
        (root / path).write_text(text + "\n")
    entries = [
        {"directory": str(root), "file": str(root / path), "output": f"{index}.o"}
        for index, path in enumerate(files)
        if path.endswith(".c")
    ]
    for entry in entries:
        subprocess.run(["cc", "-c", entry["file"], "-o", entry["output"]], cwd=root, check=True)
    (root / "compile_commands.json").write_text(json.dumps(entries))


def run_check(root):
    return subprocess.run(
        [sys.executable, "-B", SOURCE / "scripts/lib/layers.py", "--root", root, "--build", root],
        capture_output=True,
        text=True,
        timeout=TIMEOUT_SECONDS,
    )


def check_include(root, source, name, header):
    write_tree(root, {source: f'#include <stdio.h>\n#include "{name}"', header: ""})
    return run_check(root)


@pytest.mark.parametrize(
    "source, name, header",
    [
        ("server/app/a.h", "protocol/support/b.h", "protocol/support/b.h"),
        ("server/ipc/a.h", "child/b.h", "server/child/b.h"),
        ("server/control/model/a.h", "engine/include/b.h", "server/engine/include/b.h"),
        ("server/control/a.h", "control/include/b.h", "server/control/include/b.h"),
        ("server/engine/a.h", "engine/commands/b.h", "server/engine/commands/b.h"),
        ("server/engine/commands/a.h", "engine/b.h", "server/engine/b.h"),
        ("server/dsp/simd/a.inl", "dsp/b.h", "server/dsp/b.h"),
        ("server/ctl/a.h", "platform/b.h", "client/src/platform/b.h"),
        ("server/spatial/sofa/main.c", "../../child/b.h", "server/child/b.h"),
        ("client/examples/a.h", "base/b.h", "server/base/b.h"),
    ],
)
def test_an_include_that_follows_the_layer_order_passes(tmp_path, source, name, header):
    process = check_include(tmp_path, source, name, header)
    assert (process.returncode, process.stdout, process.stderr) == (0, "", "")


@pytest.mark.parametrize(
    "source, name, header",
    [
        ("server/base/a.h", "dsp/b.h", "server/dsp/b.h"),
        ("server/base/a.h", "../dsp/b.h", "server/dsp/b.h"),
        ("server/effects/a.h", "spatial/b.h", "server/spatial/b.h"),
        ("server/control/a.h", "backend/b.h", "server/backend/b.h"),
        ("server/unlisted/a.h", "base/b.h", "server/base/b.h"),
        ("server/control/core/a.h", "control/model/b.h", "server/control/model/b.h"),
        ("server/control/handlers/a.h", "control/b.h", "server/control/b.h"),
        ("server/control/a.h", "engine/core/b.h", "server/engine/core/b.h"),
        ("server/ipc/a.h", "control/core/b.h", "server/control/core/b.h"),
        ("server/engine/bus/a.h", "engine/voice/b.h", "server/engine/voice/b.h"),
        ("client/src/core/a.h", "api/b.h", "client/src/api/b.h"),
        ("client/src/a.h", "base/b.h", "server/base/b.h"),
        ("protocol/a.h", "voltex/b.h", "client/include/voltex/b.h"),
    ],
)
def test_an_include_against_the_layer_order_is_reported(tmp_path, source, name, header):
    process = check_include(tmp_path, source, name, header)
    assert process.returncode == 1
    assert process.stdout.startswith(f"{source}:2: includes {header}, but ")


def define_callers(calls):
    """Returns a file for each (caller, callee) pair, which defines the caller."""
    return {
        f"server/dsp/{caller}.c": f"void {callee}(void); void {caller}(void) {{ {callee}(); }}"
        for caller, callee in calls
    }


def test_references_without_a_cycle_pass(tmp_path):
    write_tree(tmp_path, define_callers(["ab", "bc", "cc", "db"]))
    assert run_check(tmp_path).returncode == 0


def test_each_cycle_is_reported_with_its_symbols(tmp_path):
    cyclic_calls = ["ab", "bc", "ca", "xy", "yx"]
    write_tree(tmp_path, define_callers([*cyclic_calls, "da"]))
    process = run_check(tmp_path)
    assert process.returncode == 1 and process.stdout.count("cycle of symbol references") == 2
    assert {line.strip() for line in process.stdout.splitlines() if " uses " in line} == {
        f"server/dsp/{caller}.c uses {callee} of server/dsp/{callee}.c"
        for caller, callee in cyclic_calls
    }


def test_an_incomplete_build_is_an_error(tmp_path):
    write_tree(tmp_path, {})
    (tmp_path / "0.o").unlink()
    process = run_check(tmp_path)
    assert process.returncode == 1 and "0.o does not exist" in process.stderr
