"""Generates the `_defaults`, `_to_options` and `_free` functions of the public structs."""

import struct as binary

from .api import Api, Member, Struct, contains_lists
from .c_syntax import FLOAT_TYPES, VECTOR_SIZES, format_braces, format_literal
from .schema import Field

# A floating-point sentinel is nearly its default, so that `wet *= 2` and `position.x = 3` work. It
# is this many ULPs closer to 0, which exceeds the rounding error of a few operations.
SENTINEL_ULPS = 41
SENTINEL_FOR_ZERO = "0x1.5a5a5ap-100"


def format_float_sentinel(field: Field, default: float) -> str:
    is_single = field.type in FLOAT_TYPES
    text = SENTINEL_FOR_ZERO
    if default:
        float_format, bits_format = ("f", "I") if is_single else ("d", "Q")
        (bits,) = binary.unpack(bits_format, binary.pack(float_format, default))
        text = repr(binary.unpack(float_format, binary.pack(bits_format, bits - SENTINEL_ULPS))[0])
    return f"{text}F" if is_single else text


def format_sentinel(field: Field) -> str:
    if field.type in VECTOR_SIZES:
        parts = field.default or [0] * VECTOR_SIZES[field.type]
        return format_braces([format_float_sentinel(field, part) for part in parts])
    if field.type in ("float", "double"):
        return format_float_sentinel(field, field.default)
    return f"(voltex_{field.of})VOLTEX_UNSET" if field.choices else "VOLTEX_UNSET"


def format_initializer(api: Api, struct: Struct) -> str:
    parts = []
    for member in struct.members:
        field = member.field
        if member.has_sentinel:
            parts.append(f".{member.name} = {format_sentinel(field)}")
        elif field.default is not None:
            parts.append(f".{member.name} = {format_literal(field, field.default, 'VOLTEX')}")
        elif field.record and not field.max_count:
            parts.append(f".{member.name} = {format_initializer(api, api.get_nested_input(field))}")
        if member.has_flag:
            parts.append(f".has_{field.name} = VOLTEX_UNSET")
    return format_braces(parts + [".is_from_defaults = true"] * struct.has_flags)


def define_defaults(api: Api, struct: Struct) -> str:
    initializer = format_initializer(api, struct)
    return f"static const voltex_{struct.name} {struct.name}_defaults = {initializer};"


def define_defaults_function(struct: Struct) -> list[str]:
    name = f"voltex_{struct.name}"
    return [f"{name} {name}_defaults(void)", "{", f"return {struct.name}_defaults;", "}", ""]


def is_copyable(api: Api, member: Member) -> bool:
    """Whether a result's member can be assigned to the option, with a cast for a list."""
    field = member.field
    if field.record:
        return field.max_count > 0 and all(
            is_copyable(api, item) and not item.has_sentinel
            for item in api.get_nested_input(field).members
        )
    return field.type not in ("text", "name", "bytes") and not (
        member.has_flag and field.type in VECTOR_SIZES
    )


def list_convertible_structs(api: Api) -> list[Struct]:
    """Returns the options structs of settings that a query also returns."""
    return [
        struct
        for struct in api.inputs.values()
        if struct.record.name in api.outputs
        and all(member.is_change and is_copyable(api, member) for member in struct.members)
    ]


def format_conversion_signature(struct: Struct) -> str:
    result = f"voltex_{struct.record.name}"
    return f"voltex_{struct.name} {result}_to_options(const {result} *settings)"


def define_conversion(struct: Struct) -> list[str]:
    lines = [
        format_conversion_signature(struct),
        "{",
        f"voltex_{struct.name} options = {struct.name}_defaults;",
    ]
    for member in struct.members:
        field, name = member.field, member.name
        if member.has_flag:  # A result has 0 for a field that the daemon omitted.
            lines.append(f"if (settings->{name})")
        cast = f"(const voltex_{field.of}_options *)" if field.record else ""
        lines.append(f"options.{name} = {cast}settings->{name};")
        if field.max_count:
            lines.append(f"options.{name}_count = settings->{name}_count;")
    return [*lines, "return options;", "}", ""]


def define_free_function(struct: Struct) -> list[str]:
    lines = [f"void voltex_{struct.name}_free(voltex_{struct.name} *value)", "{"]
    for member in struct.members:
        field, expression = member.field, f"value->{member.name}"
        if field.record and any(map(contains_lists, field.record.fields)):
            if field.max_count:
                lines.append(f"for (size_t i = 0; i < {expression}_count; i++)")
            lines.append(
                f"voltex_{field.of}_free(&{expression}{'[i]' if field.max_count else ''});"
            )
        if field.max_count or field.type == "bytes":
            lines.append(f"free({expression});")
    return [*lines, "memset(value, 0, sizeof *value);", "}", ""]
