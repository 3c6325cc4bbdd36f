"""Generates struct_maps.h and struct_maps.c: the maps between the public structs and messages."""

from typing import Literal

from . import convert
from .api import Api, Member
from .c_syntax import BANNER, format_braces

StructUsage = Literal["args", "options", "result"]


def format_nonzero_members(values: dict[str, object]) -> str:
    """Returns a designated initialiser of the entries of `values` that are not false or empty."""
    return format_braces([f".{name} = {value}" for name, value in values.items() if value])


def get_map_name(struct_name: str) -> str:
    return f"voltex__{struct_name}_map"


def get_presence_flag(member: Member) -> str:
    """Returns the flag that decides whether `member` is sent, or "" if it is always sent."""
    field = member.field
    if member.is_optional_value:
        return "FIELD_MAP_IF_ASSIGNED"
    if field.required and not field.creates:
        return ""
    is_text = field.type in ("text", "name") and not field.max_count
    return "FIELD_MAP_IF_NOT_NULL" if is_text or member.is_option else ""


def format_import_flags(member: Member) -> str:
    flags = [
        get_presence_flag(member),
        "FIELD_MAP_BY_NAME" if member.field.creates or member.by_name else "",
        "FIELD_MAP_OPTIONAL_BOOL" if member.has_sentinel and member.field.type == "bool" else "",
    ]
    return " | ".join(filter(None, flags))


def format_field_map(struct_name: str, member: Member, usage: StructUsage) -> str:
    field, group = member.field, member.group
    parent = group.record if group and group.record else member.record
    nested_name = field.of if usage == "result" else f"{field.of}_options"
    return format_nonzero_members(
        {
            "nested_map": field.record and f"&{get_map_name(nested_name)}",
            "offset": f"offsetof(voltex_{struct_name}, {member.name})",
            "flag_offset": member.has_flag and f"offsetof(voltex_{struct_name}, has_{field.name})",
            "group_number": group and member.record.fields.index(group) + 1,
            "field_index": [sibling.name for sibling in parent.fields].index(field.name),
            "flags": usage != "result" and format_import_flags(member),
        }
    )


def define_map(name: str, members: list[Member], usage: StructUsage) -> list[str]:
    """Defines the map of the struct voltex_`name`. The map of an argument struct is static."""
    rows = [f"{format_field_map(name, member, usage)}," for member in members]
    field_table = [f"static const field_map {name}_fields[] = {{", *rows, "};"] if rows else []
    has_flags = any(member.has_flag for member in members)
    initializer = format_nonzero_members(
        {
            "fields": rows and f"{name}_fields",
            "defaults": usage == "options" and f"&{name}_defaults",
            "field_count": len(members),
            "size": f"sizeof(voltex_{name})",
            "from_defaults_offset": has_flags and f"offsetof(voltex_{name}, is_from_defaults)",
        }
    )
    linkage = "static " if usage == "args" else ""
    return [*field_table, f"{linkage}const struct_map {get_map_name(name)} = {initializer};", ""]


def generate_header(api: Api) -> str:
    names = [*api.inputs, *api.outputs]
    return "\n".join(
        [
            BANNER,
            "#ifndef VOLTEX_CLIENT_GENERATED_STRUCT_MAPS_H",
            "#define VOLTEX_CLIENT_GENERATED_STRUCT_MAPS_H",
            "",
            '#include "marshal/struct_map.h"',
            "",
            *(f"extern const struct_map {get_map_name(name)};" for name in names),
            "",
            "// NULL for a notification that voltex_poll does not deliver.",
            "extern const struct_map *const voltex__notification_maps[MSG_OPCODE_LIMIT];",
            "",
            "#endif",
            "",
        ]
    )


def generate_source(api: Api) -> str:
    lines = [
        BANNER,
        '#include "client/generated/struct_maps.h"',
        "",
        "#include <stdlib.h>",
        "#include <string.h>",
        "",
    ]
    for struct in api.inputs.values():
        lines.append(convert.define_defaults(api, struct))
        lines += define_map(struct.name, struct.members, "options")
        lines += convert.define_defaults_function(struct)
    for struct in convert.list_convertible_structs(api):
        lines += convert.define_conversion(struct)
    for struct in api.outputs.values():
        lines += define_map(struct.name, struct.members, "result")
        if struct.has_lists:
            lines += convert.define_free_function(struct)
    lines.append("const struct_map *const voltex__notification_maps[MSG_OPCODE_LIMIT] = {")
    for method in api.notifications:
        lines.append(f"[{method.opcode_constant}] = &{get_map_name(method.c_name)},")
    return "\n".join([*lines, "};", ""])
