"""Writes docs/reference.md."""

import textwrap

from .api import Api
from .prose import default, limits
from .schema import Field, Method, Record


def link(name: str) -> str:
    return f"[{name}](#{name.replace('.', '')})"


def type_text(field: Field) -> str:
    text = "object" if field.is_object else field.form
    if field.form == "record":
        text = link(field.of)
    elif field.form == "ref":
        noun = f"new {field.of}" if field.creates else field.of
        text = f"ref to {'an' if noun[0] in 'aeiou' else 'a'} {noun}"
    elif field.form == "enum":
        text = "enum: " + ", ".join(f"`{choice}`" for choice in field.choices)
    return f"list of up to {field.max_count}: {text}" if field.max_count else text


def table(title: str, record: Record) -> list[str]:
    if not record.fields:
        return []
    rows = [[title, "Type", "Range", "Default", "Meaning", "Bit"], ["---"] * 6]
    names = [field.name for field in record.fields]
    for group, field in record.flattened():
        bit = str(names.index((group or field).name))
        if group and group.record:
            bit += f".{[inner.name for inner in group.record.fields].index(field.name)}"
        rows.append(
            [
                f"`{field.name}`",
                type_text(field),
                limits(field),
                "required" if field.required else default(field),
                field.help,
                bit,
            ]
        )
    return [*(f"| {' | '.join(row)} |" for row in rows), ""]


def paragraph(text: str) -> list[str]:
    return [*textwrap.wrap(text, 100, break_on_hyphens=False), ""]


def method_section(api: Api, method: Method) -> list[str]:
    names = [f"`voltex_{call.name}`" for call in api.calls if call.method is method]
    in_c = f" In C: {', '.join(names)}." if names else ""
    for key, reason in api.schema.client_omits.items():
        name, _, field = key.partition(":")
        if name == method.name:
            in_c += f" C has no `{field}`." if field else " It has no generated C function."
            in_c += f" {reason}"
    return [
        f"### {method.name}",
        "",
        *paragraph(method.help),
        *paragraph(f"Opcode {method.opcode}.{in_c}"),
        *table("Field" if method.is_notification else "Parameter", method.params),
        *(table("Result", method.result) if method.result else []),
    ]


def page(api: Api) -> str:
    lines = [
        "<!-- Written by scripts/generate from protocol/schema. Do not edit. -->",
        "",
        "# Protocol reference",
        "",
        *paragraph(
            "Every method also takes `at` or `after`. [The protocol](protocol.md) "
            "explains those, the types and the errors. Opcodes and bits matter only "
            "in the binary encoding, where 3.1 is bit 1 of the group at bit 3."
        ),
    ]
    for title, is_notification in (("Methods", False), ("Notifications", True)):
        methods = [m for m in api.schema.methods if m.is_notification == is_notification]
        lines += [f"## {title}", "", *paragraph(", ".join(link(m.name) for m in methods))]
        lines += [line for method in methods for line in method_section(api, method)]
    lines += ["## Records", ""]
    for record in api.schema.shared:
        if record.help:  # A group has none, since it shows as its holder's fields.
            lines += [f"### {record.name}", "", *paragraph(record.help), *table("Field", record)]
    return "\n".join(lines)
