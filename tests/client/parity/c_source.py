"""Writes a C program that runs the steps through the public header. It prints one JSON line for
each step: the new handle's id, the result, or the query's error."""

import base64
import json

from generator.header import get_value_type

from .samples import EFFECT_TYPES, get_fields
from .steps import API, PAST_TIME, Style

FINDABLE_KINDS = {call.created.field.of for call in API.calls if call.is_find}


def quote(data):
    return '"' + "".join(f"\\{byte:03o}" for byte in data) + '"'


class StepWriter:
    """Writes the statements of one step. A list or a struct becomes a local variable."""

    def __init__(self, step, handles):
        self.step, self.handles, self.lines = step, handles, []

    def declare(self, declaration, initializer):
        name = f"local{len(self.lines)}"
        self.lines.append(f"{declaration.format(name)} = {initializer};")
        return name

    def format_item(self, field, value):
        if field.record:
            return self.declare_struct(f"{field.of}_options", field.record, value)
        if field.type == "ref":
            if self.step.style is Style.TIMED_BY_NAME and field.of in FINDABLE_KINDS:
                return f'voltex_{field.of}_find(client, "{value}")'
            return f"(voltex_{field.of}){{{self.handles.get_variable(value)}}}"
        if field.type in ("vec3", "quat"):
            return f"(voltex_{field.type}){{{', '.join(map(str, value))}}}"
        return f"VOLTEX_{field.of}_{value}".upper() if field.choices else json.dumps(value)

    def format_value(self, field, value):
        """Returns the expressions of a field's members, by the suffix of their names."""
        if field.max_count:
            items = ", ".join(self.format_item(field, item) for item in value)
            array = self.declare(f"{get_value_type(field, True)} {{}}[]", f"{{{items}}}")
            return {"": array, "_count": str(len(value))}
        if field.type == "bytes":
            data = json.dumps(value).encode() if field.is_json_object else base64.b64decode(value)
            return {"": quote(data), "_size": str(len(data))}
        return {"": self.format_item(field, value)}

    def assign_members(self, target, record, values):
        for name, value in values.items():
            field = get_fields(record)[name]
            if field.creates:
                self.lines.append(f'{target}.name = "{value}";')
            elif field.record and not field.max_count:
                self.assign_members(f"{target}.{name}", field.record, value)
            else:
                for suffix, text in self.format_value(field, value).items():
                    self.lines.append(f"{target}.{field.c_name}{suffix} = {text};")

    def declare_struct(self, name, record, values):
        initializer = f"voltex_{name}_defaults()"
        for effect_type, settings in EFFECT_TYPES.items():
            if self.step.style is Style.WRITE_BACK and record is settings:
                effect = self.handles.get_variable(effect_type)
                self.lines.append(f"read_effect((voltex_effect){{{effect}}});")
                initializer = f"voltex_{record.name}_to_options(&effect_result.{effect_type})"
        variable = self.declare(f"voltex_{name} {{}}", initializer)
        self.assign_members(variable, record, values)
        return variable

    def format_options(self):
        step, call = self.step, self.step.call
        if step.style is Style.NULL_OPTIONS:
            return "NULL"
        arguments = [slot.field.name for slot in call.args]
        values = {name: value for name, value in step.values.items() if name not in arguments}
        variable = self.declare_struct(call.options.name, call.method.params, values)
        if step.style in (Style.SET_FLAGS, Style.CLEAR_FLAGS):
            flag = json.dumps(step.style is Style.SET_FLAGS)
            self.lines += [f"{variable}.has_{name} = {flag};" for name in values]
        return f"&{variable}"

    def write(self):
        step, call = self.step, self.step.call
        if step.style is Style.TIMED_BY_NAME:
            self.lines.append(f"voltex_next_at(client, {PAST_TIME});")
        arguments = ["client"] + [
            text
            for slot in call.args
            for text in self.format_value(slot.field, step.values[slot.field.name]).values()
        ]
        if call.options:
            arguments.append(self.format_options())
        start = f"voltex_{call.name}({', '.join(arguments)}"
        if call.created:
            statement = f"print_id({self.handles.add_variable(step)} = {start}).id);"
        elif call.returns:
            name = call.returns.name
            statement = f"voltex_{name} result; " + (
                f"result = {start}); print_{name}(&result);"
                if call.is_cached
                else f"if ({start}, &result, &error)) print_{name}(&result);"
                " else print_query_error();"
            )
            if call.returns.has_lists:
                statement += f" voltex_{name}_free(&result);"
        else:
            statement = f'{start}); printf("null");'
        return ["{", *self.lines, statement, "end_step();", "}"]


class Handles:
    """The elements of the program's `ids` array, by object name or by the creating step."""

    def __init__(self):
        self.indices = {}

    def add_variable(self, step):
        index = len(self.indices)
        self.indices[id(step)] = index
        if name := step.values.get("called", step.values.get(step.call.created.field.name)):
            self.indices.setdefault(name, index)
        return f"ids[{index}]"

    def get_variable(self, key):
        return f"ids[{self.indices[key if isinstance(key, str) else id(key)]}]"


def format_print(field, value):
    if field.record:
        return f"print_{field.of}(&{value});"
    if field.type in ("vec3", "quat"):
        return f"print_floats(&{value}, sizeof {value});"
    if field.type in ("text", "name"):
        return f"print_text({value});"
    return f"print_id({value}.id);" if field.type == "ref" else f"print_number({value});"


def write_printer(struct):
    lines = [f"void print_{struct.name}(const voltex_{struct.name} *value) {{", "putchar('{');"]
    for index, slot in enumerate(slot for slot in struct.members if slot.field.type != "bytes"):
        field, member = slot.field, f"value->{slot.name}"
        lines.append(f'printf("{"," * bool(index)}\\"{field.name}\\":");')
        if field.max_count:
            lines += [
                "putchar('[');",
                f"for (size_t i = 0; i < {member}_count; i++) {{",
                "if (i) putchar(',');",
                format_print(field, f"{member}[i]"),
                "}",
                "putchar(']');",
            ]
        else:
            lines.append(format_print(field, member))
    return [*lines, "putchar('}');", "}"]


def write_function(name, steps, handles):
    statements = [line for step in steps for line in StepWriter(step, handles).write()]
    return [f"void {name}(void) {{", *statements, "}"]


def write_program(fixture_steps, steps_by_function):
    fixture_handles = Handles()
    lines = [
        '#include "tests/client/parity/runner.h"',
        "#include <stdio.h>",
        *(line for struct in API.outputs.values() for line in write_printer(struct)),
        *write_function("create_fixture", fixture_steps, fixture_handles),
    ]
    for name, steps in steps_by_function.items():
        handles = Handles()
        handles.indices = dict(fixture_handles.indices)
        lines += write_function(f"run_{name}", steps, handles)
    entries = (f'{{"{name}", run_{name}}},' for name in steps_by_function)
    return "\n".join([*lines, "const scenario parity_scenarios[] = {", *entries, "{0}};", ""])
