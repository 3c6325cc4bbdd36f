"""Values for the fields of the schema, in their JSON form."""

import base64

import numpy as np
from generator.c_syntax import VECTOR_SIZES
from generator.schema import load_schema
from support.programs import SOURCE
from support.sound import encode_wav

SCHEMA = load_schema(SOURCE / "protocol" / "schema")
EFFECT_TYPES = {
    field.name: field.record
    for record in SCHEMA.shared
    if record.name == "effect_values"
    for field in record.fields
    if field.record
}
CLIP_BYTES = encode_wav(np.linspace(-0.5, 0.5, 64))


def get_fields(record):
    return {field.name: field for _, field in record.iter_flattened_fields()}


def is_in_range(field, value):
    return (field.min is None or value >= field.min) and (field.max is None or value <= field.max)


def make_number(field, index):
    """Returns a valid number other than the default, exact as a float, that varies with `index`."""
    if field.type == "int":
        candidates = [2**power for power in (*range(index % 3, 24), 0)]
    else:
        candidates = [(index + 1) * scale for scale in (1 / 64, 1 / 8, 2, 16, -1)]
    return next(
        value for value in candidates if is_in_range(field, value) and value != field.default
    )


def make_item(field, index, effect_type):
    if field.record:
        return add_required(field.record, {}, effect_type, index)
    if field.type == "ref":  # The fixture names each object after its kind or its effect type.
        return effect_type if field.of == "effect" else "master" if field.name == "to" else field.of
    if field.type == "bytes":
        return {} if field.is_json_object else base64.b64encode(CLIP_BYTES).decode()
    if field.type in ("text", "name"):
        return effect_type if field.name == "type" else field.name
    if field.type in VECTOR_SIZES:
        return [make_number(field, index + part) for part in range(VECTOR_SIZES[field.type])]
    if field.type == "enum":
        return field.choices[-1]
    return not field.default if field.type == "bool" else make_number(field, index)


def make_value(record, name, effect_type="eq"):
    """Returns a valid value other than the default."""
    fields = get_fields(record)
    field, index = fields[name], list(fields).index(name)
    if field.max_count:
        return [
            make_item(field, index + offset, effect_type)
            for offset in range(min(3, field.max_count))
        ]
    return make_item(field, index, effect_type)


def get_effect_type(values, default="eq"):
    return next((name for name in values if name in EFFECT_TYPES), default)


def add_required(record, values, effect_type="eq", offset=0):
    effect_type = get_effect_type(values, effect_type)
    required = {
        field.name: make_item(field, offset + index, effect_type)
        for index, field in enumerate(get_fields(record).values())
        if field.required and not field.creates
    }
    return required | values


def list_values(record, name):
    """Lists values for one field, including each choice, the default, and 0, which C could mistake
    for an unassigned member. A record gets each value of each of its fields in turn."""
    field = get_fields(record)[name]
    if field.record:
        items = [
            add_required(field.record, {inner: value})
            for inner in get_fields(field.record)
            for value in list_values(field.record, inner)
        ]
        return [[item] for item in items] if field.max_count else items
    values = [make_value(record, name)]
    if field.max_count:
        return values
    if field.type in ("enum", "bool"):
        return list(field.choices) or [True, False]
    if field.type in ("int", "float", "double", *VECTOR_SIZES) and is_in_range(field, 0):
        values.append([0] * VECTOR_SIZES[field.type] if field.type in VECTOR_SIZES else 0)
    return values + ([field.default] if field.default else [])
