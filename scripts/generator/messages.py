"""Generates messages.h: the opcodes, the message structs and their presence bits."""

from .c_syntax import (
    BANNER,
    format_presence_bit,
    get_c_type,
    format_dimension,
    format_const_pointer,
)
from .schema import PROTOCOL_VERSION, Field, Record, Schema, require_unique


def declare_field(field: Field) -> str:
    size = format_dimension(field)
    if not field.max_count:
        return f"{get_c_type(field)} {field.c_name}{size};"
    items = (
        f"const float (*items){size}" if size else f"{format_const_pointer(get_c_type(field))}items"
    )
    return f"struct {{ {items}; size_t count; }} {field.c_name};"


def define_struct(record: Record) -> list[str]:
    name = f"msg_{record.name}"
    all_fields_mask = (1 << len(record.fields)) - 1
    return [
        f"typedef struct {name} {{",
        "uint64_t present;",
        *map(declare_field, record.fields),
        f"}} {name};",
        *(
            f"#define {format_presence_bit(record, field)} UINT64_C({1 << index:#x})"
            for index, field in enumerate(record.fields)
        ),
        f"#define {name.upper()}_ALL_FIELDS UINT64_C({all_fields_mask:#x})",
        f"extern const msg_type voltex__{name}_type;",
        "",
    ]


def generate_header(schema: Schema) -> str:
    enums = [
        [f"MSG_{name}_{choice}".upper() for choice in choices]
        for name, choices in schema.enums.items()
    ]
    bits = [
        format_presence_bit(record, field) for record in schema.records for field in record.fields
    ]
    require_unique("the C name", sum(enums, bits))
    object_types = [f"MSG_OBJECT_{name.upper()}" for name in schema.object_types]
    entries = [
        f"X({m.opcode_constant}, {m.c_name}, msg_{m.c_name})"
        for m in schema.methods
        if not m.is_notification
    ]
    return "\n".join(
        [
            BANNER,
            "#ifndef VOLTEX_MESSAGES_H",
            "#define VOLTEX_MESSAGES_H",
            "",
            '#include "protocol/descriptor.h"',
            "",
            f"#define PROTOCOL_VERSION {PROTOCOL_VERSION}",
            "",
            "enum {",
            *(f"{m.opcode_constant} = {m.opcode}," for m in schema.methods),
            "};",
            "",
            "enum {",
            f"MSG_METHOD_COUNT = {len(schema.methods)}, // including notifications",
            f"MSG_OPCODE_LIMIT = {schema.methods[-1].opcode + 1},",
            "};",
            "",
            "typedef enum msg_object_type {",
            f"{', '.join(object_types)}, MSG_OBJECT_TYPE_COUNT",
            "} msg_object_type;",
            "",
            *(f"enum {{ {', '.join(constants)} }};\n" for constants in enums),
            *(line for record in schema.records for line in define_struct(record)),
            "union msg_any {",
            *(f"msg_{body.name} {body.name};" for body in schema.bodies),
            "};",
            "",
            "#define MSG_METHODS(X) " + " \\\n".join(entries),
            "",
            "// Sorted by name.",
            "extern const msg_method voltex__msg_methods[MSG_METHOD_COUNT];",
            "extern const msg_method *const voltex__msg_methods_by_opcode[MSG_OPCODE_LIMIT];",
            "extern const char *const voltex__msg_object_type_names[MSG_OBJECT_TYPE_COUNT];",
            "",
            "#endif",
            "",
        ]
    )
