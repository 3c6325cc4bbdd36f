"""Reads protocol/schema/*.toml into a validated model. docs/schema.md describes the format."""

from __future__ import annotations

import dataclasses
import tomllib
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

PROTOCOL_VERSION = 1
MAX_FIELDS = 64
PRIMITIVE_TYPES = {"bool", "int", "float", "double", "vec3", "quat", "text", "name", "bytes"}
FIELD_KEYS = {
    "name",
    "type",
    "of",
    "role",
    "unit",
    "min",
    "max",
    "default",
    "required",
    "creates",
    "max_count",
    "help",
}
METHOD_KEYS = {"opcode", "help", "params", "result", "client", "undroppable", "recorded"}
SECTIONS = (
    "enums",
    "groups",
    "records",
    "methods",
    "notifications",
    "restore",
    "exclusive_fields",
    "implies",
    "client",
    "client_omits",
)
ROLE_TYPES = {"clock": ("double",), "path": ("text",), "fade": ("float", "int")}
CPP_KEYWORDS = {"virtual", "default", "static", "explicit", "private", "public"}

Table = dict[str, Any]


class SchemaError(Exception):
    """An error in the schema, with a message for its author."""


@dataclass
class Field:
    name: str
    type: str  # for a list, the type of its items
    help: str = ""
    of: str = ""  # the name of its enum, record, group or object type
    record: Record | None = None
    choices: tuple[str, ...] = ()
    unit: str = ""
    role: str = ""  # a key of ROLE_TYPES, for a field that the client library converts
    min: float | None = None
    max: float | None = None
    default: Any = None
    required: bool = False
    creates: bool = False
    max_count: int = 0  # above 0 for a list
    is_json_object: bool = (
        False  # bytes that are the text of a JSON object, which JSON sends inline
    )
    has_defaults: bool = True  # false for a group whose absent fields mean "no change"
    is_implying: bool = False  # whether giving it sets the implied fields that are absent
    is_implied: bool = False

    @property
    def c_name(self) -> str:
        return f"is_{self.name}" if self.name in CPP_KEYWORDS else self.name

    @property
    def has_refs(self) -> bool:
        inner = self.record.fields if self.record else []
        return self.type == "ref" or any(field.has_refs for field in inner)


@dataclass
class Record:
    """Any C struct with presence bits: params, a result, a record or a group."""

    name: str
    fields: list[Field]
    help: str = ""

    def iter_flattened_fields(self) -> Iterator[tuple[Field | None, Field]]:
        """Yields (group or None, field) for each field, with groups expanded as users see them."""
        for field in self.fields:
            if field.type == "group" and field.record:
                for inner in field.record.fields:
                    default = inner.default if field.has_defaults else None
                    yield field, dataclasses.replace(inner, default=default)
            else:
                yield None, field


@dataclass
class Method:
    name: str
    opcode: int
    help: str
    params: Record
    result: Record | None
    is_notification: bool
    is_undroppable: bool
    is_recorded: bool
    client: list[Table] | None  # its C functions; None selects the default function

    @property
    def c_name(self) -> str:
        return self.params.name

    @property
    def opcode_constant(self) -> str:
        return f"OP_{self.c_name.upper()}"


@dataclass
class Schema:
    enums: dict[str, list[str]]
    shared: list[Record]  # records and groups, each after those that it contains
    methods: list[Method]  # and notifications, by opcode
    restore: Table
    exclusive_fields: dict[str, list[str]]
    client_omits: dict[str, str]  # why C lacks a method, or a field as METHOD:FIELD

    @property
    def bodies(self) -> list[Record]:
        return [body for m in self.methods for body in (m.params, m.result) if body]

    @property
    def records(self) -> list[Record]:
        return self.shared + self.bodies

    @property
    def object_types(self) -> list[str]:
        return sorted({f.of for record in self.records for f in record.fields if f.type == "ref"})


def require_unique(description: str, names: Iterable[object]) -> None:
    for name, count in Counter(names).items():
        if count > 1:
            raise SchemaError(f"{description} {name} is used twice")


def require_keys(
    location: str, table: Table, allowed: Iterable[str], required_keys: Iterable[str]
) -> None:
    for key in table.keys() - set(allowed):
        raise SchemaError(f'{location}: unknown key "{key}"')
    for key in set(required_keys) - table.keys():
        raise SchemaError(f'{location}: "{key}" is missing')


def validate_role(location: str, field: Field) -> None:
    if not field.role:
        return
    if field.role not in ROLE_TYPES:
        roles = ", ".join(ROLE_TYPES)
        raise SchemaError(f'{location}: "role" is "{field.role}"; it must be one of {roles}')
    types = ROLE_TYPES[field.role]
    if field.type not in types or field.max_count:
        raise SchemaError(
            f'{location}: the role "{field.role}" needs the type {" or ".join(types)}'
        )


class SchemaReader:
    """Resolves the names in the merged tables."""

    def __init__(self, sections: dict[str, Table]) -> None:
        self.sections = sections
        self.shared: dict[tuple[str, str], Record] = {}
        self.visited: set[tuple[str, str]] = set()

    def get_entry(self, section: str, name: str) -> Any:
        if name not in self.sections[section]:
            raise SchemaError(f'there is no "{name}" in [{section}]')
        return self.sections[section][name]

    def read_shared_record(self, section: str, name: str) -> Record:
        key = (section, name)
        if key not in self.shared:
            if key in self.visited:
                raise SchemaError(f"{name} contains itself")
            self.visited.add(key)
            entry = self.get_entry(section, name)
            if section == "records":
                require_keys(name, entry, ("help", "fields"), ("help", "fields"))
                self.shared[key] = self.read_record(name, entry["fields"], entry["help"])
            elif any("group" in field or field.get("required") for field in entry):
                raise SchemaError(f"{name}: a group cannot contain a group or a required field")
            else:
                self.shared[key] = self.read_record(name, entry)
        return self.shared[key]

    def read_field(self, location: str, entry: Table) -> Field:
        if "group" in entry:
            require_keys(location, entry, ("group", "defaults"), ())
            name = entry["group"]
            return Field(
                name,
                "group",
                of=name,
                record=self.read_shared_record("groups", name),
                has_defaults=entry.get("defaults", True),
            )
        location = f"{location}.{entry.get('name')}"
        required_keys = ["name", "type", "help"] + (
            ["max_count"] if entry.get("type") == "list" else []
        )
        require_keys(location, entry, FIELD_KEYS, required_keys)
        field = Field(**entry)
        if field.type == "object":
            field.type, field.is_json_object = "bytes", True
        if field.type == "list":
            field.type = (
                field.of
                if field.of in PRIMITIVE_TYPES
                else "enum"
                if field.of in self.sections["enums"]
                else "record"
            )
        if field.type == "record":
            field.record = self.read_shared_record("records", field.of)
        elif field.type == "enum":
            field.choices = tuple(self.get_entry("enums", field.of))
        elif field.type not in PRIMITIVE_TYPES and not (field.type == "ref" and field.of):
            raise SchemaError(f'{location}: "{field.type}" is not a type, or lacks its "of"')
        validate_role(location, field)
        return field

    def read_record(self, name: str, entries: list[Table], help_text: str = "") -> Record:
        record = Record(name, [self.read_field(name, entry) for entry in entries], help_text)
        if len(record.fields) > MAX_FIELDS:
            raise SchemaError(f"{name} has more than {MAX_FIELDS} fields; put some in a group")
        require_unique(
            f"{name}: the field", (field.name for _, field in record.iter_flattened_fields())
        )
        implies = self.sections["implies"].get(name, {})
        implied = [field for fields in implies.values() for field in fields]
        require_keys(
            f"implies.{name}",
            dict.fromkeys([*implies, *implied]),
            (field.name for field in record.fields),
            (),
        )
        for field in record.fields:
            field.is_implying, field.is_implied = field.name in implies, field.name in implied
        return record

    def read_method(self, name: str, entry: Table, is_notification: bool) -> Method:
        require_keys(name, entry, METHOD_KEYS, ("opcode", "help"))
        if not 0 < entry["opcode"] < 1 << 16:
            raise SchemaError(f"{name}: the opcode must be 1 to 65535")
        c_name = name.replace(".", "_")
        params = self.read_record(c_name, entry.get("params", []))
        if not is_notification and any(
            f.name in ("at", "after") for _, f in params.iter_flattened_fields()
        ):
            raise SchemaError(f'{name}: every method has "at" and "after" already')
        result = (
            self.read_record(f"{c_name}_result", entry["result"]) if "result" in entry else None
        )
        client = entry.get("client")
        if name in self.sections["client"]:
            client = [*(client or []), *self.sections["client"][name]]
        return Method(
            name,
            entry["opcode"],
            entry["help"],
            params,
            result,
            is_notification,
            entry.get("undroppable", False),
            entry.get("recorded", False),
            client,
        )


def read_sections(directory: Path) -> dict[str, Table]:
    sections: dict[str, Table] = {section: {} for section in SECTIONS}
    for path in sorted(directory.glob("*.toml")):
        try:
            document = tomllib.loads(path.read_text(encoding="utf-8-sig"))
        except tomllib.TOMLDecodeError as error:
            raise SchemaError(f"{path.name}: {error}") from error
        require_keys(path.name, document, SECTIONS, ())
        for section, entries in document.items():
            require_unique(f"{path.name}: the name", [*sections[section], *entries])
            sections[section].update(entries)
    return sections


def load_schema(directory: Path) -> Schema:
    sections = read_sections(directory)
    reader = SchemaReader(sections)
    for section in ("records", "groups"):
        for name in sections[section]:
            reader.read_shared_record(section, name)
    methods = [
        reader.read_method(name, entry, section == "notifications")
        for section in ("methods", "notifications")
        for name, entry in sections[section].items()
    ]
    methods.sort(key=lambda method: method.opcode)
    schema = Schema(
        sections["enums"],
        list(reader.shared.values()),
        methods,
        sections["restore"],
        sections["exclusive_fields"],
        sections["client_omits"],
    )
    require_keys("client", sections["client"], sections["methods"], ())
    require_keys("implies", sections["implies"], (record.name for record in schema.records), ())
    require_unique("the opcode", (method.opcode for method in methods))
    require_unique("the C name", (record.name for record in schema.records))
    return schema
