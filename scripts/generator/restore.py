"""Generates restore_rules.c from restore.toml: how the client's journal records each method."""

from __future__ import annotations

from dataclasses import dataclass

from .api import Api, get_default_call
from .c_syntax import BANNER
from .schema import Method, Schema, SchemaError, require_keys

ACTIONS = ("ignore", "create", "change", "store", "remove", "custom")
MAX_KEY_FIELDS = 16


@dataclass
class Rule:
    action: str = "ignore"
    key_mask: int = 0
    undoes: Method | None = None


def is_client_command(method: Method) -> bool:
    """Whether a C game can send `method` as a command, rather than as a query."""
    calls = [get_default_call(method)] if method.client is None else method.client
    return not method.is_notification and any(
        not call.keys() & {"returns", "find"} for call in calls
    )


class Rules:
    def __init__(self, schema: Schema) -> None:
        self.entries = schema.restore
        self.methods = {method.name: method for method in schema.methods}

    def get_rule(self, method: Method) -> Rule:
        if method.name not in self.entries:
            if is_client_command(method):
                raise SchemaError(f"{method.name} needs a rule in restore.toml")
            return Rule()
        location, entry = f"restore.toml: {method.name}", self.entries[method.name]
        require_keys(location, entry, ("rule", "key", "undoes"), ("rule",))
        if entry["rule"] not in ACTIONS:
            raise SchemaError(f"{location}: the rule must be one of {', '.join(ACTIONS)}")
        names = [field.name for field in method.params.fields[:MAX_KEY_FIELDS]]
        require_keys(location, dict.fromkeys(entry.get("key", [])), names, ())
        for field in method.params.fields:
            if field.name in entry.get("key", []) and not field.has_refs:
                raise SchemaError(f'{location}: the key "{field.name}" must contain a ref')
        if entry.get("undoes", method.name) not in self.methods:
            raise SchemaError(f'{location}: there is no method "{entry["undoes"]}"')
        return Rule(
            entry["rule"],
            sum(1 << names.index(name) for name in entry.get("key", [])),
            self.methods.get(entry.get("undoes", "")),
        )


def generate_source(api: Api) -> str:
    rules = Rules(api.schema)
    rows = [
        f"[{method.opcode_constant}] = {{RULE_{rule.action.upper()}, {rule.key_mask}, "
        f"{rule.undoes.opcode_constant if rule.undoes else 0}}},"
        for method in api.schema.methods
        if (rule := rules.get_rule(method)) != Rule()
    ]
    return "\n".join(
        [
            BANNER,
            '#include "restore/rules.h"',
            "",
            "const restore_rule voltex__restore_rules[MSG_OPCODE_LIMIT] = {",
            *rows,
            "};",
            "",
        ]
    )
