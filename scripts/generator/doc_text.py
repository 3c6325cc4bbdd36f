"""Formats a field's unit, range and default value, for the public header and the reference page."""

import json

from .schema import Field


def format_number(value: float) -> str:
    text = f"{value:.12g}"
    return f"{value:g}".replace("e+0", "e") if text.endswith("000000") else text


def format_range(field: Field) -> str:
    """Returns the range and the unit, such as "0 to 3600 s"."""
    range_text = ""
    if field.min is not None and field.max is not None:
        range_text = f"{format_number(field.min)} to {format_number(field.max)}"
    elif field.min is not None:
        range_text = f"from {format_number(field.min)}"
    elif field.max is not None:
        range_text = f"up to {format_number(field.max)}"
    return f"{range_text} {field.unit}".strip()


def format_default(field: Field) -> str:
    return "" if field.default is None else json.dumps(field.default)


def describe_field(field: Field, with_default: bool = True) -> str:
    notes = [format_range(field)] if format_range(field) else []
    if field.max_count:
        notes.append(f"at most {field.max_count}")
    if with_default and format_default(field):
        notes.append(f"default {format_default(field)}")
    return f"{field.help} ({'; '.join(notes)})" if notes else field.help
