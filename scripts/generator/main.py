"""The command line: writes every generated file, or checks that each is up to date."""

import argparse
import subprocess
import sys
from pathlib import Path

from . import findable_types, header, help, messages, reference, restore, struct_maps, stubs, tables
from .api import Api
from .schema import Schema, SchemaError, load_schema

ROOT = Path(__file__).resolve().parents[2]


def generate_files(schema: Schema) -> dict[str, str]:
    """Returns the unformatted text of each generated file, by its path from the root."""
    api = Api(schema)
    template = (ROOT / "client" / "voltex.h.in").read_text(encoding="utf-8")
    return {
        "client/include/voltex/voltex.h": header.generate_header(api, template),
        "client/generated/findable_types.c": findable_types.generate_source(api),
        "client/generated/struct_maps.c": struct_maps.generate_source(api),
        "client/generated/struct_maps.h": struct_maps.generate_header(api),
        "client/generated/restore_rules.c": restore.generate_source(api),
        "client/generated/stubs.c": stubs.generate_source(api),
        "docs/reference.md": reference.generate_page(api),
        "protocol/generated/help.c": help.generate_source(schema),
        "protocol/generated/messages.h": messages.generate_header(schema),
        "protocol/generated/messages.c": tables.generate_source(schema),
    }


def format_file(name: str, text: str) -> str:
    if not name.endswith((".c", ".h")):
        return text
    command = ["clang-format-22", f"--assume-filename={ROOT / name}"]
    return subprocess.check_output(command, input=text, encoding="utf-8")


def main() -> int:
    parser = argparse.ArgumentParser(description="Generates code and docs from protocol/schema.")
    parser.add_argument(
        "--check", action="store_true", help="write nothing; fail if a file is stale"
    )
    is_check_only = parser.parse_args().check
    try:
        files = generate_files(load_schema(ROOT / "protocol" / "schema"))
        files = {name: format_file(name, text) for name, text in files.items()}
    except (SchemaError, OSError) as error:
        print(f"generate: {error}", file=sys.stderr)
        return 1

    status = 0
    for name, text in files.items():
        path = ROOT / name
        if path.exists() and path.read_text(encoding="utf-8") == text:
            continue
        if is_check_only:
            print(f"generate: {name} is stale; run scripts/generate", file=sys.stderr)
            status = 1
        else:
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(text, encoding="utf-8", newline="\n")
    return status
