"""Generates help.c: the schema's help text, which the client library does not include."""

import json

from .c_syntax import BANNER, format_braces
from .doc_text import format_default
from .schema import Field, Record, Schema


def format_type(field: Field) -> str:
    text = {"record": field.of, "ref": field.of, "enum": "|".join(field.choices)}.get(
        field.type, "object" if field.is_json_object else field.type
    )
    return f"list of {text}" if field.max_count else text


def format_row(*texts: str) -> str:
    return format_braces([json.dumps(text) for text in texts])


def define_field_table(record: Record) -> list[str]:
    rows = (
        format_row(format_type(f), f.unit, format_default(f), f.help) + "," for f in record.fields
    )
    return [f"static const help_field {record.name}_help[] = {{", *rows, "};"]


def generate_source(schema: Schema) -> str:
    records = [record for record in schema.records if record.fields]
    return "\n".join(
        [
            BANNER,
            '#include "protocol/json/help.h"',
            "",
            *(line for record in records for line in define_field_table(record)),
            "",
            "const help_type help_types[] = {",
            *(f"{{&voltex__msg_{record.name}_type, {record.name}_help}}," for record in records),
            "{0}};",
            "",
            "const char *const help_by_opcode[MSG_OPCODE_LIMIT] = {",
            *(
                f"[{method.opcode_constant}] = ({json.dumps(method.help)}),"
                for method in schema.methods
            ),
            "};",
            "",
        ]
    )
