"""Generates messages.c: the message descriptors that the codecs and the validator use."""

from collections.abc import Callable

from .c_syntax import BANNER, FLOAT_TYPES, format_braces, format_literal, format_sizeof
from .schema import Field, Method, Record, Schema


def format_bounds(field: Field) -> list[str]:
    if field.type == "enum":
        return [f".max = {len(field.choices) - 1}"]
    type_max = (
        "FLT_MAX"
        if field.type in FLOAT_TYPES
        else {"double": "DBL_MAX", "int": "MSG_MAX_INTEGER"}.get(field.type)
    )
    if not type_max:
        return []
    return [
        f".min = {'-' + type_max if field.min is None else format_literal(field, field.min)}",
        f".max = {type_max if field.max is None else format_literal(field, field.max)}",
    ]


def format_field(schema: Schema, record: Record, field: Field) -> str:
    parts = [
        f'.name = "{field.name}"',
        f".field_type = MSG_FIELD_{field.type.upper()}",
        f".offset = offsetof(msg_{record.name}, {field.c_name})",
        f".size = {format_sizeof(field)}",
        *format_bounds(field),
    ]
    if field.record:
        parts.append(f".record_type = &voltex__msg_{field.of}_type")
    if field.choices:
        parts.append(f".choices = {field.of}_choices")
    if field.type == "ref":
        parts.append(f".object_type = MSG_OBJECT_{field.of.upper()}")
    flags = {
        "EXCLUSIVE": field.name in schema.exclusive_fields.get(record.name, []),
        "IMPLYING": field.is_implying,
        "IMPLIED": field.is_implied,
    }
    if any(flags.values()):
        parts.append(".flags = " + " | ".join(f"MSG_FLAG_{name}" for name in flags if flags[name]))
    if field.role:
        parts.append(f".role = MSG_ROLE_{field.role.upper()}")
    if field.is_json_object:
        parts.append(".is_json_object = true")
    if field.creates:
        parts.append(".creates = true")
    if field.max_count:
        parts.append(f".max_count = {field.max_count}")
    return format_braces(parts) + ","


def list_defaults(record: Record) -> list[str]:
    parts = []
    for field in record.fields:
        if field.default is not None:
            parts.append(f".{field.c_name} = {format_literal(field, field.default)}")
        elif field.record and field.has_defaults and not field.max_count:
            if inner := list_defaults(field.record):
                parts.append(f".{field.c_name} = {format_braces(inner)}")
    return parts


def define_type(schema: Schema, record: Record) -> list[str]:
    def format_mask(predicate: Callable[[Field], bool]) -> str:
        return hex(sum(1 << index for index, field in enumerate(record.fields) if predicate(field)))

    name = record.name
    lines = [f"static const msg_{name} {name}_defaults = {format_braces(list_defaults(record))};"]
    parts = [f".defaults = &{name}_defaults", f".size = sizeof(msg_{name})"]
    if record.fields:
        lines += [
            f"static const msg_field {name}_fields[] = {{",
            *(format_field(schema, record, field) for field in record.fields),
            "};",
        ]
        parts += [
            f".fields = {name}_fields",
            f".field_count = {len(record.fields)}",
            f".known_mask = MSG_{name.upper()}_ALL_FIELDS",
            f".required_mask = {format_mask(lambda field: field.required)}",
            f".group_mask = {format_mask(lambda field: field.type == 'group')}",
            f".ref_mask = {format_mask(lambda field: field.has_refs)}",
        ]
    return [*lines, f"const msg_type voltex__msg_{name}_type = {format_braces(parts)};", ""]


def format_method(method: Method) -> str:
    parts = [
        f'.name = "{method.name}"',
        f".opcode = {method.opcode_constant}",
        f".params = &voltex__msg_{method.params.name}_type",
    ]
    if method.result:
        parts.append(f".result = &voltex__msg_{method.result.name}_type")
    if method.is_notification:
        parts.append(".is_notification = true")
    if method.is_undroppable:
        parts.append(".is_undroppable = true")
    if method.is_recorded:
        parts.append(".is_recorded = true")
    return format_braces(parts) + ","


def format_strings(names: list[str]) -> str:
    return format_braces([f'"{name}"' for name in names])


def generate_source(schema: Schema) -> str:
    by_name = sorted(schema.methods, key=lambda method: method.name)
    used_enums = {field.of for record in schema.records for field in record.fields if field.choices}
    return "\n".join(
        [
            BANNER,
            '#include "protocol/generated/messages.h"',
            "",
            "#include <float.h>",
            "",
            "const char *const voltex__msg_object_type_names[MSG_OBJECT_TYPE_COUNT] =",
            f"{format_strings(schema.object_types)};",
            "",
            *(
                f"static const char *const {name}_choices[] = {format_strings(choices)};"
                for name, choices in schema.enums.items()
                if name in used_enums
            ),
            "",
            *(line for record in schema.records for line in define_type(schema, record)),
            "const msg_method voltex__msg_methods[MSG_METHOD_COUNT] = {",
            *map(format_method, by_name),
            "};",
            "",
            "const msg_method *const voltex__msg_methods_by_opcode[MSG_OPCODE_LIMIT] = {",
            *(
                f"[{method.opcode_constant}] = &voltex__msg_methods[{index}],"
                for index, method in enumerate(by_name)
            ),
            "};",
            "",
        ]
    )
