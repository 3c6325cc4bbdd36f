"""A new schema entry is all that the codecs and the client library need."""

import shutil
import subprocess
import sys

import pytest
from support.programs import SOURCE

sys.path.insert(0, str(SOURCE / "scripts"))

from generator.main import generate_files  # noqa: E402
from generator.schema import SchemaError, load_schema  # noqa: E402


def test_an_extended_schema_builds_and_works(tmp_path):
    for directory in ("protocol", "client", "scripts/cmake", "tests/unit", "docs"):
        shutil.copytree(SOURCE / directory, tmp_path / directory)
    shutil.copytree(SOURCE / "tests/client/extension", tmp_path, dirs_exist_ok=True)
    shutil.copy(SOURCE / "tests/register.cmake", tmp_path / "tests")
    shutil.copy(tmp_path / "extension.toml", tmp_path / "protocol/schema")
    for name, text in generate_files(load_schema(tmp_path / "protocol/schema")).items():
        (tmp_path / name).write_text(text)

    build, programs = tmp_path / "build", ["extension_test", "round_trip_test"]
    subprocess.run(
        ["cmake", "-S", tmp_path, "-B", build, "-G", "Ninja", "-DCMAKE_BUILD_TYPE=None"], check=True
    )
    subprocess.run(["cmake", "--build", build, "--target", *programs], check=True)
    for program in programs:
        subprocess.run([build / "tests/bin" / program], check=True)


@pytest.mark.parametrize(
    "entry, expected_message",
    [
        ("opcode = 1", "the opcode 1 is used twice"),
        (
            'opcode = 999\nparams = [{ name = "x", type = "int", role = "y", help = "" }]',
            '"role" is "y"',
        ),
        (
            'opcode = 999\nparams = [{ name = "x", type = "int", role = "clock", help = "" }]',
            "needs the type double",
        ),
        ("opcode = 999", "a.b needs a rule in restore.toml"),
        (
            'opcode = 999\n[restore]\n"a.b" = { rule = "store", key = ["x"] }',
            'a.b: unknown key "x"',
        ),
        ('opcode = 999\n[implies]\na_b = { x = ["y"] }', "implies.a_b: unknown key"),
        ('opcode = 999\n[client]\n"a.c" = []', 'client: unknown key "a.c"'),
        ("opcode = 999\nparms = []", 'a.b: unknown key "parms"'),
        (
            'opcode = 999\nparams = [{ name = "x", type = "flaot", help = "" }]',
            '"flaot" is not a type',
        ),
        (
            'opcode = 999\nparams = [{ name = "x", type = "list", of = "int", help = "" }]',
            '"max_count" is missing',
        ),
        ('opcode = 999\nparams = [{ group = "nothing" }]', 'there is no "nothing"'),
        ('opcode = 999\nclient = [{ name = "a_b", args = ["x"] }]', 'a_b: unknown key "x"'),
    ],
)
def test_an_invalid_schema_entry_is_reported(tmp_path, entry, expected_message):
    shutil.copytree(SOURCE / "protocol/schema", tmp_path, dirs_exist_ok=True)
    (tmp_path / "new.toml").write_text(f'[methods."a.b"]\nhelp = ""\n{entry}\n')
    with pytest.raises(SchemaError, match=expected_message):
        generate_files(load_schema(tmp_path))
