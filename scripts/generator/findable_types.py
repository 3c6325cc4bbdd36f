"""Generates findable_types.c: the object types that have a `_find` function."""

from .api import Api
from .c_syntax import BANNER, format_braces


def generate_source(api: Api) -> str:
    entries = [
        f"[MSG_OBJECT_{call.created.field.of.upper()}] = true"
        for call in api.calls
        if call.is_find and call.created
    ]
    return "\n".join(
        [
            BANNER,
            '#include "core/name_table.h"',
            "",
            "const bool voltex__findable_object_types[MSG_OBJECT_TYPE_COUNT] =",
            f"{format_braces(entries)};",
            "",
        ]
    )
