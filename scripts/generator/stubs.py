"""Generates stubs.c: the public functions that send commands and queries."""

from .api import Api, Call, Member
from .c_syntax import BANNER, format_braces, format_literal
from .fast_path import generate_fast_path
from .header import declare_input, format_signature
from .struct_maps import define_map, format_nonzero_members, get_map_name


def list_argument_members(call: Call) -> list[Member]:
    """Returns the arguments that are sent in the command, followed by the fixed fields."""
    sent = [member for member in call.args if member.field.name != call.upload]
    return [] if call.is_cached else sent + [member for member, _ in call.fixed]


def define_argument_struct(call: Call) -> list[str]:
    """Defines the struct that packs the function's arguments, and its map."""
    members = list_argument_members(call)
    if not members:
        return []
    return [
        "typedef struct {",
        *(f"{declaration};" for member in members for declaration in declare_input(member)),
        f"}} voltex_{call.name}_args;",
        *define_map(f"{call.name}_args", members, "args"),
    ]


def define_descriptor(call: Call) -> str:
    initializer = format_nonzero_members(
        {
            "function_name": f'"voltex_{call.name}"',
            "opcode": call.method.opcode_constant,
            "args_map": list_argument_members(call) and f"&{get_map_name(f'{call.name}_args')}",
            "options_map": call.options and f"&{get_map_name(call.options.name)}",
            "result_map": call.returns and f"&{get_map_name(call.returns.name)}",
        }
    )
    return f"static const stub_descriptor stub = {initializer};"


def format_common_arguments(call: Call) -> str:
    """Returns the first four arguments of a function in api/stub.h."""
    values = [
        declaration.replace("*", " ").split()[-1]
        for member in call.args
        if member.field.name != call.upload
        for declaration in declare_input(member)
    ]
    values += [format_literal(member.field, value, "VOLTEX") for member, value in call.fixed]
    args = f"&(voltex_{call.name}_args){format_braces(values)}" if values else "NULL"
    return f"client, &stub, {args}, {'options' if call.options else 'NULL'}"


def format_body(call: Call) -> list[str]:
    if call.is_cached and call.returns:
        return [
            f"voltex_{call.returns.name} result;",
            f"voltex__stub_read_cache(client, &stub, {call.args[0].name}.id, &result);",
            "return result;",
        ]
    arguments = format_common_arguments(call)
    if call.returns:
        return [f"return voltex__stub_query({arguments}, result, error);"]
    expression = f"voltex__stub_send({arguments})"
    if call.is_find:
        expression = f"voltex__stub_find_name({arguments}, {call.args[0].name})"
    elif call.upload == "path":
        expression = f"voltex__stub_upload_file({arguments}, path)"
    elif call.upload:
        expression = f"voltex__stub_upload_memory({arguments}, {call.upload}, {call.upload}_size)"
    if call.created:
        return [f"return (voltex_{call.created.field.of}){{{expression}}};"]
    return [*(generate_fast_path(call) if call.has_fast_path else []), f"{expression};"]


def generate_source(api: Api) -> str:
    lines = [
        BANNER,
        '#include "api/command.h"',
        '#include "api/stub.h"',
        '#include "client/generated/struct_maps.h"',
        "",
        "#include <string.h>",
        "",
    ]
    for call in api.calls:
        lines += define_argument_struct(call)
        lines += [format_signature(call), "{", define_descriptor(call), *format_body(call), "}", ""]
    return "\n".join(lines)
