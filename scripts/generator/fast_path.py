"""Generates a function's fast path, which copies a frame template and fills in the arguments.

Any other case, such as an invalid argument or a schedule, falls through to the general path.
"""

import struct

from .api import Call, Member
from .c_syntax import VECTOR_SIZES, format_braces, format_literal
from .schema import Record, SchemaError

HEADER = struct.Struct("<IHHI")
NESTED_SIZE = struct.Struct("<I")
PRESENCE = struct.Struct("<Q")
ENCODED_SIZES = {"ref": 9, "float": 4, "vec3": 12, "quat": 16}


def encode_template(
    record: Record, args: list[Member], start: int, offsets: dict[str, int]
) -> bytes:
    """Encodes `record` with zeros as values, and adds each argument's offset to `offsets`."""
    present, body = 0, b""
    for index, field in enumerate(record.fields):
        offset = start + PRESENCE.size + len(body)
        if field.record and any(member.group is field for member in args):
            inner = encode_template(field.record, args, offset + NESTED_SIZE.size, offsets)
            body += NESTED_SIZE.pack(len(inner)) + inner
        elif any(member.field.name == field.name for member in args):
            offsets[field.c_name] = offset
            body += bytes(ENCODED_SIZES[field.type])
        else:
            continue
        present |= 1 << index
    return PRESENCE.pack(present) + body


def list_conditions(member: Member) -> list[str]:
    field = member.field
    if field.type == "ref":
        return [f"{member.name}.id"]
    parts = [f"{member.name}.{axis}" for axis in "xyzw"[: VECTOR_SIZES.get(field.type, 0)]]
    minimum, maximum = format_literal(field, field.min), format_literal(field, field.max)
    return [f"{part} >= {minimum} && {part} <= {maximum}" for part in parts or [member.name]]


def is_supported(member: Member) -> bool:
    field = member.field
    is_bounded = field.type == "ref" or None not in (field.min, field.max)
    return field.type in ENCODED_SIZES and is_bounded and not (field.max_count or member.by_name)


def generate_fast_path(call: Call) -> list[str]:
    has_extra_features = call.options or call.returns or call.created or call.fixed
    if has_extra_features or not all(map(is_supported, call.args)):
        allowed_types = "handles and bounded floats or vectors"
        raise SchemaError(f'{call.name}: "fast_path" takes only {allowed_types}')
    offsets: dict[str, int] = {}
    body = encode_template(call.method.params, call.args, HEADER.size, offsets)
    frame = HEADER.pack(HEADER.size + len(body), call.method.opcode, 0, 0) + body
    frame_template = format_braces(
        [f"[{index}] = {byte}" for index, byte in enumerate(frame) if byte]
    )
    conditions = [condition for member in call.args for condition in list_conditions(member)]
    return [
        f"static const uint8_t frame_template[{len(frame)}] = {frame_template};",
        f"bool is_valid = {' && '.join(conditions)};",
        "uint8_t *frame = is_valid ? command_begin_frame(client, sizeof frame_template) : NULL;",
        "if (frame) {",
        "memcpy(frame, frame_template, sizeof frame_template);",
        *(
            f"memcpy(frame + {offsets[member.name]}, &{member.name}, sizeof {member.name});"
            for member in call.args
        ),
        "command_end_frame(client);",
        "return;",
        "}",
    ]
