"""Decodes binary frames as a 0.1.0 client does, skipping unknown fields."""

import io
import json
import struct
from pathlib import Path
from typing import NamedTuple

LAYOUTS = json.loads((Path(__file__).parent / "0.1.0/reply_layouts.json").read_text())
HEADER = struct.Struct("<IHHI")
SCALAR_FORMATS = {"bool": "<?", "int": "<q", "float": "<f", "double": "<d", "enum": "<I"}


class Frame(NamedTuple):
    opcode: int
    request: int
    data: bytes  # with the header


def read_frames(stream):
    while header := stream.read(HEADER.size):
        length, opcode, _, request = HEADER.unpack(header)
        yield Frame(opcode, request, header + stream.read(length - HEADER.size))


def read_scalar(stream, scalar_format):
    return struct.unpack(scalar_format, stream.read(struct.calcsize(scalar_format)))[0]


def read_value(stream, field_type):
    if isinstance(field_type, list):
        return [read_value(stream, field_type[0]) for _ in range(read_scalar(stream, "<I"))]
    if field_type in SCALAR_FORMATS:
        return read_scalar(stream, SCALAR_FORMATS[field_type])
    if field_type == "ref":
        object_id, name_size = read_scalar(stream, "<Q"), read_scalar(stream, "<B")
        return f"{object_id}:{stream.read(name_size + 1)[:-1].decode() if name_size else ''}"
    size = read_scalar(stream, "<I")
    if field_type == "text":
        return stream.read(size + 1)[:-1].decode()
    if field_type == "object":
        return json.loads(stream.read(size))
    return decode_body(stream.read(size), LAYOUTS["records"][field_type])


def decode_body(body, layout):
    stream = io.BytesIO(body)
    present = read_scalar(stream, "<Q")
    return {
        name: read_value(stream, field_type)
        for bit, (name, field_type) in enumerate(layout.items())
        if present >> bit & 1
    }


def decode_frames(frames):
    """Returns (method, request, fields) for each frame whose opcode is in the layouts."""
    messages = []
    for frame in frames:
        if str(frame.opcode) in LAYOUTS["messages"]:
            method, layout = LAYOUTS["messages"][str(frame.opcode)]
            messages.append((method, frame.request, decode_body(frame.data[HEADER.size :], layout)))
    return messages
