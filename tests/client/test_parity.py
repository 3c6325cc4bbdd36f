"""Every method and every field gives the same result from C as from JSON."""

import json
import subprocess

import pytest
from client.parity.c_source import write_program
from client.parity.runs import resolve_params, run_from_c, run_from_json
from client.parity.samples import CLIP_BYTES, EFFECT_TYPES, SCHEMA, get_fields
from client.parity.steps import API, CALLS, Style, list_fixture_steps, list_steps
from support.daemon import Daemon
from support.programs import BUILD, SOURCE, get_build_setting

FIXTURE_STEPS = list_fixture_steps()
STEPS = {name: list_steps(call) for name, call in CALLS.items()}
LIBRARY_METHODS = {"session.hello", "session.watch", "session.sync", "clip.append"}

# Results that depend on the time of the query or on other connections.
VOLATILE_FIELDS = {
    "server.stats": {
        "voices",
        "virtual_voices",
        "clients",
        "memory_bytes",
        "cpu_load",
        "underruns",
        "clock",
        "scenes",
        "shed_voices",
        "resting",
    },
    "server.profile": {
        "orders",
        "voices",
        "buses",
        "output",
        "worst_block",
        "underruns",
        "shed_voices",
    },
    "scene.list": {"scenes"},
    "effect.get": {"tail"},  # changes while the settings ramp to their new values
    "meter.get": {"clock", "peaks", "energies"},
    "voice.get": {"seconds", "duration", "virtual"},
    "voice.explain": {"seconds"},
}


@pytest.fixture(scope="module")
def program(tmp_path_factory):
    directory = tmp_path_factory.mktemp("parity")
    (directory / "clip.wav").write_bytes(CLIP_BYTES)
    (directory / "bank.json").write_text(json.dumps({"version": 1}))
    (directory / "steps.c").write_text(write_program(FIXTURE_STEPS, STEPS))
    sanitizers = get_build_setting("VOLTEX_SANITIZE")
    subprocess.run(
        [
            get_build_setting("CMAKE_C_COMPILER"),
            "-std=c23",
            "-Wall",
            "-Werror",
            *([f"-fsanitize={sanitizers}"] if sanitizers else []),
            "-I",
            SOURCE / "client/include",
            "-I",
            SOURCE,
            directory / "steps.c",
            BUILD / "lib/libparity_runner.a",
            BUILD / "lib/libvoltex_client.so",
            f"-Wl,-rpath,{BUILD / 'lib'}",
            "-o",
            directory / "steps",
        ],
        check=True,
    )
    return directory / "steps"


@pytest.fixture(scope="module")
def null_daemon(tmp_path_factory):
    daemon = Daemon(tmp_path_factory.mktemp("daemon"), "--backend", "null")
    yield daemon
    daemon.close()


def normalize_params(record, params, names, drops_defaults):
    """Replaces ids with names. In a new object, a query or a list item, a field that has its
    default value is equivalent to an absent one, unless another field implies it."""
    fields, normalized = get_fields(record), {}
    for name, value in params.items():
        field = fields.get(name)  # None for `at`
        if field and field.record and field.max_count:
            value = [normalize_params(field.record, item, names, True) for item in value]
        elif field and field.record:
            value = normalize_params(field.record, value, names, False)
        elif field and field.type == "ref":
            value = names.get(value, value)
        if not (field and drops_defaults and value == field.default and not field.is_implied):
            normalized[name] = value
    return normalized


def check_commands(steps, commands, ids, names, directory):
    commands = (command for command in commands if command["method"] not in LIBRARY_METHODS)
    for step in filter(lambda step: step.is_sent, steps):
        if step.style is Style.WRITE_BACK:  # sends every setting, so only results are compared
            assert [next(commands)["method"] for _ in range(2)] == ["effect.get", "effect.set"]
            continue
        call, expected, actual = step.call, resolve_params(step, ids, directory), next(commands)
        if call.upload:
            del expected[call.upload]
            expected["size"] = len(CLIP_BYTES)
        drops_defaults = bool(call.created or call.returns)
        assert actual["method"] == call.method.name
        assert normalize_params(
            call.method.params, actual["params"], names, drops_defaults
        ) == normalize_params(call.method.params, expected, names, drops_defaults)
    assert next(commands, None) is None


def check_item(field, from_c, from_json, names):
    if field.record:
        check_result(field.record, from_c, from_json, names)
    elif field.type == "ref":
        assert names.get(from_c, from_c) == from_json
    elif field.choices:
        assert field.choices[from_c] == from_json
    elif field.type in ("text", "name", "bool"):
        assert from_c == from_json, field.name
    else:
        assert from_c == pytest.approx(from_json, rel=1e-7, abs=1e-30), field.name


def check_result(record, from_c, from_json, names, skipped=()):
    if "error_code" in from_c or "error_code" in from_json:
        assert from_c == from_json
        return
    for name, value in from_json.items():
        if name == "settings" and from_json.get("type") in EFFECT_TYPES:
            name = from_json["type"]
        field = get_fields(record)[name]
        if name not in skipped:
            pairs = (
                zip(from_c[name], value, strict=True)
                if field.max_count
                else [(from_c[name], value)]
            )
            for c_item, json_item in pairs:
                check_item(field, c_item, json_item, names)


@pytest.mark.parametrize("function", CALLS)
def test_a_function_does_what_its_json_command_does(function, program, null_daemon):
    steps = FIXTURE_STEPS + STEPS[function]
    from_c, commands = run_from_c(program, function, len(steps), null_daemon)
    ids = {id(step): output for step, output in zip(steps, from_c.outputs) if step.call.created}
    names = {
        ids[id(step)]: name
        for step in steps
        if step.call.created
        if (name := step.values.get("called", step.values.get(step.call.created.field.name)))
    }
    check_commands(steps, commands, ids, names, program.parent)

    from_json = run_from_json(FIXTURE_STEPS, STEPS[function], ids, program.parent, null_daemon)
    assert from_c.errors == from_json.errors
    for step, c_result, json_result in zip(steps, from_c.outputs, from_json.outputs, strict=True):
        if step.call.returns:
            method = step.call.method
            check_result(
                method.result, c_result, json_result, names, VOLATILE_FIELDS.get(method.name, ())
            )


def test_the_daemon_accepts_the_fixture(program, null_daemon):
    step_count = len(FIXTURE_STEPS + STEPS["bus_list"])
    outcome, _ = run_from_c(program, "bus_list", step_count, null_daemon)
    assert outcome.errors == []


def list_missing_from_c(method):
    calls = [call for call in API.calls if call.method is method]
    slots = [
        slot
        for call in calls
        for slot in (
            *call.args,
            *(slot for slot, _ in call.fixed),
            *(call.options.members if call.options else ()),
            *([call.created] if call.is_find else ()),
        )
    ]
    missing = get_fields(method.params).keys() - {slot.field.name for slot in slots}
    return {f"{method.name}:{name}" for name in missing} if calls else {method.name}


def test_c_reaches_every_method_and_field_unless_the_schema_states_a_reason():
    missing = {
        name
        for method in SCHEMA.methods
        if not method.is_notification
        for name in list_missing_from_c(method)
    }
    assert missing == {name for name, reason in SCHEMA.client_omits.items() if reason}
