"""Runs clang-tidy on C files, each with the flags of the first build that compiles it."""

import argparse
import json
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

CompileCommand = dict[str, str]


def read_compile_commands(build_directory: Path) -> dict[Path, list[CompileCommand]]:
    """Returns one command per file and instruction set, however many targets compile the file."""
    entries_by_flags: dict[Path, dict[tuple[str, ...], CompileCommand]] = {}
    for entry in json.loads((build_directory / "compile_commands.json").read_text()):
        machine_flags = tuple(
            argument for argument in entry["command"].split() if argument.startswith("-m")
        )
        entries_by_flags.setdefault(Path(entry["file"]).resolve(), {}).setdefault(
            machine_flags, entry
        )
    return {file: list(entries.values()) for file, entries in entries_by_flags.items()}


def run_clang_tidy(file: Path, entries: list[CompileCommand]) -> str:
    """Returns the diagnostics for `file`, or an empty string."""
    if not entries:
        return f"{file}: no build compiles this file\n"
    # The analyser uses assertions as constraints, and the warning flags are GCC's.
    flags = ["-UNDEBUG", "-Wno-unknown-warning-option"]
    command = ["clang-tidy-22", "--quiet", str(file), *(f"--extra-arg={flag}" for flag in flags)]
    with tempfile.TemporaryDirectory() as directory:
        Path(directory, "compile_commands.json").write_text(json.dumps(entries))
        result = subprocess.run([*command, "-p", directory], capture_output=True, text=True)
    return f"{result.stdout or result.stderr}\n" if result.returncode else ""


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--build", type=Path, action="append", required=True)
    parser.add_argument("--jobs", type=int)
    parser.add_argument("files", type=Path, nargs="+")
    options = parser.parse_args()

    entries: dict[Path, list[CompileCommand]] = {}
    for build_directory in reversed(options.build):
        entries.update(read_compile_commands(build_directory))
    files = [file.resolve() for file in options.files]
    with ThreadPoolExecutor(options.jobs) as pool:
        diagnostics = "".join(
            pool.map(lambda file: run_clang_tidy(file, entries.get(file, [])), files)
        )
    print(diagnostics, end="")
    return 1 if diagnostics else 0


if __name__ == "__main__":
    sys.exit(main())
