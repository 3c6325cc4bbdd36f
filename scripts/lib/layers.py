"""Checks that dependencies in the product point one way.

It reports each #include that goes against LAYER_ORDER, and each cycle of symbol references between
the source files of a finished build.
"""

import argparse
import json
import os
import re
import subprocess
import sys
from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from graphlib import CycleError, TopologicalSorter
from itertools import pairwise
from pathlib import Path

# The order of the subdirectories of each directory, with "server/" left out as it is in an
# #include. "a > b" lets a include b and all that b may include. "." is the directory's own files.
LAYER_ORDER = {
    "": [
        "app > ipc > control > engine > effects, spatial > dsp > base > protocol",
        "app > backend > base",
        "control > assets > child > base",
        "ctl > client, base",
        "client > protocol",
    ],
    "control/": [
        ". > handlers > lifecycle > bank > dispatch > model > recording > schedule > core > include"
    ],
    "engine/": ["commands > . > voice > bus > core > include", ". > commands"],
    "client/src/": [". > threads > restore > api > core > marshal > platform"],
}
# Other modules may include only the include/ subdirectory of these.
ENCAPSULATED_DIRECTORIES = ("control/", "engine/")
# The entry point of voltex-sofa is a program of its own, so it is in the top layer.
TOP_LAYER_FILES = ("spatial/sofa/main.c",)

PRODUCT_DIRECTORIES = ("server", "client", "protocol")
INCLUDE_DIRECTORIES = (".", "server", "client/src", "client/include")
SOURCE_SUFFIXES = (".c", ".h", ".inl")
INCLUDE_DIRECTIVE = re.compile(r'\s*#\s*include\s*["<]([^">]+)')

# For each source file, the files that it depends on, each with one symbol that it references there.
ReferenceGraph = dict[str, dict[str, str]]


def is_product_file(path: str) -> bool:
    parts = path.split("/")
    return parts[0] in PRODUCT_DIRECTORIES and "examples" not in parts


@cache
def get_allowed_layers(directory: str, layer: str) -> set[str]:
    """Returns the layers of `directory` that `layer` may include, itself among them."""
    edges = [
        (higher.split(", "), lower.split(", "))
        for chain in LAYER_ORDER[directory]
        for higher, lower in pairwise(chain.split(" > "))
    ]
    allowed = {layer}
    for _ in edges:
        allowed |= {name for higher, lower in edges if allowed & set(higher) for name in lower}
    return allowed


def get_layer(directory: str, path: str) -> str:
    name, separator, _ = path.removeprefix(directory).partition("/")
    return name if separator else "."


def find_violation(source: str, header: str) -> str | None:
    """Returns why `source` may not include `header`, or None. Paths are relative to the root."""
    source, header = source.removeprefix("server/"), header.removeprefix("server/")
    if source in TOP_LAYER_FILES:
        source = f"app/{source}"
    for directory in LAYER_ORDER:
        if source.startswith(directory) and header.startswith(directory):
            source_layer, header_layer = get_layer(directory, source), get_layer(directory, header)
            if header_layer not in get_allowed_layers(directory, source_layer):
                return f"{directory}{header_layer} is not below {directory}{source_layer}"
    for directory in ENCAPSULATED_DIRECTORIES:
        is_external = header.startswith(directory) and not source.startswith(directory)
        if is_external and get_layer(directory, header) != "include":
            return f"only {directory}include may be included from outside {directory}"
    return None


def list_sources(root: Path) -> set[str]:
    paths = (
        path.relative_to(root).as_posix()
        for directory in PRODUCT_DIRECTORIES
        for path in (root / directory).rglob("*")
        if path.suffix in SOURCE_SUFFIXES
    )
    return set(filter(is_product_file, paths))


def resolve_include(source: str, name: str, sources: set[str]) -> str | None:
    """Returns the product file that `name` refers to in `source`, or None for any other header."""
    candidates = (
        os.path.normpath(os.path.join(directory, name))
        for directory in (os.path.dirname(source), *INCLUDE_DIRECTORIES)
    )
    return next((path for path in candidates if path in sources), None)


def check_includes(root: Path) -> Iterator[str]:
    """Yields a diagnostic for each #include that goes against the layer order."""
    sources = list_sources(root)
    for source in sorted(sources):
        for line_number, line in enumerate((root / source).read_text("utf-8").splitlines(), 1):
            directive = INCLUDE_DIRECTIVE.match(line)
            header = resolve_include(source, directive[1], sources) if directive else None
            if header and (violation := find_violation(source, header)):
                yield f"{source}:{line_number}: includes {header}, but {violation}"


def list_object_files(root: Path, build_directory: Path) -> Iterator[tuple[str, Path]]:
    """Yields (source file, object file) for each compilation of a product file."""
    for entry in json.loads((build_directory / "compile_commands.json").read_text()):
        source = os.path.relpath(Path(entry["file"]).resolve(), root.resolve())
        if is_product_file(source):
            yield source, Path(entry["directory"], entry["output"])


def read_reference_graph(root: Path, build_directory: Path) -> ReferenceGraph:
    defining_sources: dict[str, set[str]] = defaultdict(set)
    references: set[tuple[str, str]] = set()
    for source, object_file in list_object_files(root, build_directory):
        if not object_file.exists():
            sys.exit(f"{object_file} does not exist; build {build_directory} first")
        # Unlike nm, gcc-nm also reads objects that were compiled for link-time optimisation.
        command = ["gcc-nm", "--extern-only", "--portability", "--quiet", str(object_file)]
        for line in subprocess.check_output(command, text=True).splitlines():
            symbol, symbol_type = line.split()[:2]
            if symbol_type == "U":
                references.add((source, symbol))
            else:
                defining_sources[symbol].add(source)
    if not defining_sources:
        sys.exit(f"{build_directory} compiles no product file under {root}")

    graph: ReferenceGraph = defaultdict(dict)
    for source, symbol in sorted(references):
        # A symbol with several definitions belongs to separate programs, so its target is unknown.
        if len(defining_sources[symbol]) == 1:
            for target in defining_sources[symbol] - {source}:
                graph[source].setdefault(target, symbol)
    return graph


def check_references(graph: ReferenceGraph) -> Iterator[str]:
    """Yields a diagnostic for each of a set of disjoint cycles, with a symbol for every edge."""
    remaining = dict(graph)
    while True:
        try:
            TopologicalSorter(remaining).prepare()
            return
        except CycleError as error:
            cycle: list[str] = error.args[1][::-1]  # the first file is also the last
        yield "cycle of symbol references:" + "".join(
            f"\n    {source} uses {graph[source][target]} of {target}"
            for source, target in pairwise(cycle)
        )
        for source in cycle[1:]:
            del remaining[source]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--root", type=Path, default=Path(__file__).resolve().parents[2])
    parser.add_argument("--build", type=Path, required=True, help="a finished native build")
    options = parser.parse_args()

    diagnostics = [
        *check_includes(options.root),
        *check_references(read_reference_graph(options.root, options.build)),
    ]
    for diagnostic in diagnostics:
        print(diagnostic)
    return 1 if diagnostics else 0


if __name__ == "__main__":
    sys.exit(main())
