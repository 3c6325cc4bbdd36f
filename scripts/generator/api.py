"""The client library's functions and structs, from the `client` entries of the schema."""

from __future__ import annotations

import dataclasses
from dataclasses import dataclass
from typing import Any

from .schema import Field, Method, Record, Schema, SchemaError, Table, require_keys, require_unique

CALL_KEYS = {
    "name",
    "help",
    "args",
    "by_name",
    "fixed",
    "options",
    "omit",
    "returns",
    "cached",
    "upload",
    "fast_path",
    "find",
}
NULLABLE_TYPES = {"text", "name", "bytes", "ref"}


@dataclass
class Member:
    """A field of a message, as an argument or as a member of a public struct."""

    record: Record
    group: Field | None
    field: Field
    by_name: bool = False  # a ref that the caller gives as a string
    is_option: bool = False  # a member of an options struct
    is_change: bool = False  # an option that keeps its current value if it is omitted

    @property
    def name(self) -> str:
        return "name" if self.field.creates else self.field.c_name

    @property
    def is_nullable(self) -> bool:
        return self.field.type in NULLABLE_TYPES or self.field.max_count > 0

    @property
    def is_optional_value(self) -> bool:
        return self.is_option and not (self.is_nullable or self.field.required)

    @property
    def has_flag(self) -> bool:
        """Whether a `has_` member follows this member."""
        return self.is_optional_value and self.field.default is None

    @property
    def has_sentinel(self) -> bool:
        """Whether the initial value is a sentinel, because omission differs from every value."""
        return (
            self.is_optional_value
            and not self.field.record
            and (self.has_flag or self.is_change or self.field.is_implied)
        )


@dataclass
class Struct:
    """A public struct that maps to some or all of the fields of a record."""

    name: str
    record: Record
    members: list[Member]
    help: str

    @property
    def has_lists(self) -> bool:
        return any(contains_lists(member.field) for member in self.members)

    @property
    def has_flags(self) -> bool:
        return any(member.has_flag for member in self.members)


@dataclass
class Call:
    name: str
    method: Method
    help: str
    args: list[Member]
    fixed: list[tuple[Member, Any]]
    options: Struct | None
    returns: Struct | None
    created: Member | None
    is_cached: bool
    has_fast_path: bool
    upload: str  # the argument that the library uploads in chunks, if any
    is_find: bool  # whether the function returns the handle for a name and sends nothing


def contains_lists(field: Field) -> bool:
    inner = field.record.fields if field.record else []
    return field.max_count > 0 or field.type == "bytes" or any(map(contains_lists, inner))


def list_members(record: Record) -> list[Member]:
    return [Member(record, group, field) for group, field in record.iter_flattened_fields()]


def get_default_call(method: Method) -> Table:
    """Returns the `client` entry of a method that has none.

    Required fields become arguments and the others options. The function blocks for a result.
    """
    fields = [field for _, field in method.params.iter_flattened_fields()]
    entry: Table = {
        "name": method.c_name,
        "args": [f.name for f in fields if f.required and not f.creates],
    }
    if len(entry["args"]) < len(fields):
        entry["options"] = f"{method.c_name}_options"
    if method.result and not any(field.creates for field in fields):
        entry["returns"] = method.result.name
    return entry


class Api:
    def __init__(self, schema: Schema) -> None:
        self.schema = schema
        # In both tables, each struct follows the structs that it contains.
        self.inputs: dict[str, Struct] = {}
        self.outputs: dict[str, Struct] = {}
        self.notifications = [m for m in schema.methods if m.is_notification and m.client is None]
        for method in self.notifications:
            self.add_output(method.c_name, method.params, method.help)
        self.calls = [
            self.make_call(method, entry)
            for method in schema.methods
            if not method.is_notification
            for entry in ([get_default_call(method)] if method.client is None else method.client)
        ]
        require_unique(
            "the public name",
            [
                *self.inputs,
                *self.outputs,
                *schema.enums,
                *schema.object_types,
                *(call.name for call in self.calls),
            ],
        )

    def add_nested_inputs(self, members: list[Member]) -> None:
        for member in members:
            if record := member.field.record:
                # A list is replaced as a whole, so its items take their defaults.
                self.add_input(
                    Struct(f"{record.name}_options", record, list_members(record), record.help),
                    is_change=not member.field.max_count,
                )

    def add_input(self, struct: Struct, is_change: bool) -> Struct:
        self.add_nested_inputs(struct.members)
        struct.members = [
            dataclasses.replace(member, is_option=True, is_change=is_change)
            for member in struct.members
        ]
        return self.register_struct(self.inputs, struct)

    def get_nested_input(self, field: Field) -> Struct:
        return self.inputs[f"{field.of}_options"]

    def add_output(self, name: str, record: Record, help_text: str) -> Struct:
        members = list_members(record)
        for member in members:
            if inner := member.field.record:
                self.add_output(inner.name, inner, inner.help)
        return self.register_struct(self.outputs, Struct(name, record, members, help_text))

    @staticmethod
    def register_struct(structs: dict[str, Struct], struct: Struct) -> Struct:
        existing = structs.setdefault(struct.name, struct)
        if existing.record is not struct.record:
            raise SchemaError(f"{struct.name} is used for two different messages")
        return existing

    def make_call(self, method: Method, entry: Table) -> Call:
        require_keys(f"{method.name}: client", entry, CALL_KEYS, ("name",))
        name = entry["name"]
        members = {
            member.field.name: dataclasses.replace(
                member, by_name=member.field.name in entry.get("by_name", [])
            )
            for member in list_members(method.params)
        }
        used = [*entry.get("args", []), *entry.get("fixed", {}), *entry.get("omit", [])]
        require_keys(name, dict.fromkeys(used), members, ())
        args = [members[arg] for arg in entry.get("args", [])]
        self.add_nested_inputs(args)
        created = next((member for member in members.values() if member.field.creates), None)

        options = returns = None
        if "options" in entry:
            remaining = [member for key, member in members.items() if key not in used]
            options = self.add_input(
                Struct(entry["options"], method.params, remaining, f"Options of voltex_{name}."),
                is_change=not (created or "returns" in entry),
            )
        if "returns" in entry:
            if not method.result or created:
                raise SchemaError(f'{name}: "returns" requires a result and no created object')
            returns = self.add_output(entry["returns"], method.result, f"Result of voltex_{name}.")
        fixed = [(members[key], value) for key, value in entry.get("fixed", {}).items()]
        return Call(
            name,
            method,
            entry.get("help", method.help),
            args,
            fixed,
            options,
            returns,
            created,
            entry.get("cached", False),
            entry.get("fast_path", False),
            entry.get("upload", ""),
            entry.get("find", False),
        )
