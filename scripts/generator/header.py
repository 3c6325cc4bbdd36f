"""Writes the public header, by filling the marks of client/voltex.h.in."""

from .api import Api, Call, Slot, Struct
from .convert import format_conversion_signature, list_convertible_structs
from .ctext import C_TYPES, comment, pointer_to_const
from .prose import describe
from .schema import Field

BANNER = "// Written by scripts/generate from client/voltex.h.in and protocol/schema. Do not edit."


def value_type(field: Field, is_input: bool) -> str:
    """The public type of a value, or of an item of a list."""
    if field.form in ("vec3", "quat"):
        return f"voltex_{field.form}"
    if field.record and is_input:
        return f"voltex_{field.of}_options"
    if field.form in ("record", "enum", "ref"):
        return f"voltex_{field.of}"
    if field.form in ("text", "name") and not is_input:
        return "voltex_text"
    return C_TYPES[field.form]


def input_declarations(slot: Slot) -> list[str]:
    field, name = slot.field, slot.name
    if field.creates or slot.by_name:
        return [f"const char *{name}"]
    if field.max_count:
        return [f"{pointer_to_const(value_type(field, True))}{name}", f"size_t {name}_count"]
    if field.form == "bytes":
        return [f"const void *{name}", f"size_t {name}_size"]
    if field.form == "bool" and slot.has_sentinel:
        return [f"voltex_optional_bool {name}"]
    return [f"{value_type(field, True)} {name}"]


def output_declarations(slot: Slot) -> list[str]:
    field, name = slot.field, slot.name
    if field.max_count:
        return [f"{value_type(field, False)} *{name}", f"size_t {name}_count"]
    if field.form == "bytes":
        return [f"uint8_t *{name}", f"size_t {name}_size"]
    return [f"{value_type(field, False)} {name}"]


def struct_lines(struct: Struct, is_input: bool) -> list[str]:
    lines = [*comment(struct.help), f"typedef struct voltex_{struct.name} {{"]
    for slot in struct.slots:
        if slot.field.creates:
            lines += comment(f"A name by which scripts can reach the new {slot.field.of}.", 4)
        else:
            lines += comment(describe(slot.field), 4)
        members = input_declarations(slot) if is_input else output_declarations(slot)
        if slot.has_flag:
            members.append(f"voltex_optional_bool has_{slot.field.name}")
        lines += [f"{member};" for member in members]
    if struct.has_flags:
        lines += ["// Set by the `_defaults` function, for the library.", "bool is_from_defaults;"]
    lines.append(f"}} voltex_{struct.name};")
    if is_input:
        lines.append(f"VOLTEX_API voltex_{struct.name} voltex_{struct.name}_defaults(void);")
    elif struct.has_lists:
        lines += [
            "// Frees its lists.",
            f"VOLTEX_API void voltex_{struct.name}_free(voltex_{struct.name} *value);",
        ]
    return [*lines, ""]


def signature(call: Call) -> str:
    parameters = ["voltex_client *client"]
    parameters += [text for slot in call.args for text in input_declarations(slot)]
    if call.options:
        parameters.append(f"const voltex_{call.options.name} *options")
    result = f"voltex_{call.created.field.of}" if call.created else "void"
    if call.returns and call.is_cached:
        result = f"voltex_{call.returns.name}"
    elif call.returns:
        result = "bool"
        parameters += [f"voltex_{call.returns.name} *result", "voltex_error *error"]
    return f"{result} voltex_{call.name}({', '.join(parameters)})"


def call_lines(call: Call) -> list[str]:
    blocks = " It blocks." if call.returns and not call.is_cached else ""
    lines = comment(call.help + blocks)
    for slot in call.args:
        if slot.field.form != "ref" and slot.field.name != call.upload:
            lines += comment(f"- {slot.name}: {describe(slot.field, with_default=False)}")
    return [*lines, f"VOLTEX_API {signature(call)};", ""]


def enum_lines(name: str, choices: list[str]) -> list[str]:
    constants = ", ".join(f"VOLTEX_{name}_{choice}".upper() for choice in choices)
    return [f"typedef enum voltex_{name} {{ {constants} }} voltex_{name};", ""]


def header(api: Api, template: str) -> str:
    marks = {
        "HANDLES": [
            f"typedef struct voltex_{kind} {{ uint64_t id; }} voltex_{kind};\n"
            for kind in api.schema.kinds
        ],
        "ENUMS": [line for entry in api.schema.enums.items() for line in enum_lines(*entry)],
        "OPTIONS": [line for struct in api.inputs.values() for line in struct_lines(struct, True)],
        "REPORTS": [line for s in api.outputs.values() for line in struct_lines(s, False)],
        "CONVERSIONS": [
            f"VOLTEX_API {format_conversion_signature(struct)};"
            for struct in list_convertible_structs(api)
        ],
        "CALLS": [line for call in api.calls for line in call_lines(call)],
        "NOTIFICATION_TYPES": [
            f"VOLTEX_NOTIFICATION_{m.c_name.upper()} = {m.opcode}," for m in api.notifications
        ],
        "NOTIFICATION_MEMBERS": [f"voltex_{m.c_name} {m.c_name};" for m in api.notifications],
    }
    for mark, lines in marks.items():
        template = template.replace(f"@{mark}@", "\n".join(lines))
    return f"{BANNER}\n\n{template}"
