"""How the schema's names and values are spelled in C."""

import json
import textwrap
from typing import Any

from .schema import Field, Record

BANNER = "// Written by scripts/generate from protocol/schema. Do not edit."
VECTOR_SIZES = {"vec3": 3, "quat": 4}
FLOAT_FORMS = {"float", *VECTOR_SIZES}
C_TYPES = {
    "bool": "bool",
    "int": "int64_t",
    "float": "float",
    "double": "double",
    "vec3": "float",
    "quat": "float",
    "text": "const char *",
    "name": "const char *",
    "bytes": "msg_bytes",
    "ref": "msg_ref",
    "enum": "uint32_t",
}


def c_type(field: Field) -> str:
    """The type of a value, of an item of a list, or of a part of a vector."""
    return f"msg_{field.of}" if field.record else C_TYPES[field.form]


def dimension(field: Field) -> str:
    return f"[{VECTOR_SIZES[field.form]}]" if field.form in VECTOR_SIZES else ""


def size_of(field: Field) -> str:
    return f"sizeof({c_type(field)}{dimension(field)})"


def pointer_to_const(item: str) -> str:
    return f"{item}const *" if item.endswith("*") else f"const {item} *"


def bit(record: Record, field: Field) -> str:
    return f"MSG_{record.name}_{field.name}".upper()


def literal(field: Field, value: Any, prefix: str = "MSG") -> str:
    """A value of the field's form, as an initialiser."""
    if isinstance(value, list):
        return "{" + ", ".join(literal(field, part) for part in value) + "}"
    if field.form == "enum":
        return f"{prefix}_{field.of}_{value}".upper()
    if field.form in FLOAT_FORMS:
        return f"{float(value)!r}F"
    return json.dumps(int(value) if field.form == "int" else value)


def braces(parts: list[str]) -> str:
    return "{" + (", ".join(parts) or "0") + "}"


def comment(text: str, indent: int = 0) -> list[str]:
    return [f"// {line}" for line in textwrap.wrap(text, 97 - indent, break_on_hyphens=False)]
