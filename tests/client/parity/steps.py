"""The commands with which each function of the C library is tested."""

from dataclasses import dataclass
from enum import Enum, auto

from generator.api import Api, Call

from .samples import EFFECT_TYPES, SCHEMA, get_effect_type, get_fields, list_values, make_value

API = Api(SCHEMA)
CALLS = {call.name: call for call in API.calls}
PAST_TIME = 2**-10  # s; a command with this `at` runs immediately


class Style(Enum):
    """How the C code passes the parameters."""

    ASSIGN = auto()  # assigns members of the `_defaults`
    NULL_OPTIONS = auto()
    SET_FLAGS = auto()  # also sets their `has_` flags
    CLEAR_FLAGS = auto()  # also clears those flags, which omits the members
    TIMED_BY_NAME = auto()  # calls voltex_next_at, and then `_find` for the handles
    WRITE_BACK = auto()  # assigns members of the settings that voltex_effect_get reports


@dataclass
class Step:
    call: Call
    values: dict
    style: Style = Style.ASSIGN

    @property
    def is_sent(self):
        return not (self.call.is_find or self.call.is_cached)

    @property
    def params(self):
        """The parameters of the equivalent JSON command, apart from a new object's id."""
        params = self.values | {slot.field.name: value for slot, value in self.call.fixed}
        if self.style is Style.CLEAR_FLAGS:
            params = {slot.field.name: params[slot.field.name] for slot in self.call.args}
        return params | ({"at": PAST_TIME} if self.style is Style.TIMED_BY_NAME else {})


def make_step(call, values, style=Style.ASSIGN):
    """Adds the arguments that `values` lacks."""
    effect_type = get_effect_type([*values, *(slot.field.name for slot in call.args)])
    arguments = {
        slot.field.name: make_value(call.method.params, slot.field.name, effect_type)
        for slot in call.args
    }
    return Step(call, arguments | values, style)


def make_effect_settings(record):
    """Returns settings that all differ from their defaults, so that a reset is detected."""
    fields = get_fields(record)
    kernels = SCHEMA.exclusive_fields.get(record.name, [])
    return {
        name: make_value(record, name)
        for name, field in fields.items()
        if name in kernels[:1]
        or not (name in kernels or field.is_implying or field.type in ("ref", "bool"))
    }


def list_fixture_steps():
    """Creates an object of each kind, named after the kind, and an effect of each type."""
    steps = [
        ("clip_load_with", {"clip": "clip", "path": "clip.wav"}),
        ("bus_create", {"bus": "bus"}),
        ("voice_play", {"voice": "voice", "loop": True, "volume": 0}),
        *(
            ("bus_add_effect", {"effect": name, name: make_effect_settings(record)})
            for name, record in EFFECT_TYPES.items()
        ),
        ("snapshot_create", {"snapshot": "snapshot"}),
        ("meter_add", {"meter": "meter"}),
        ("obstacle_add", {"obstacle": "obstacle", "radius": 1}),
        ("zone_add", {"zone": "zone", "radius": 1}),
        ("event_create", {"event": "event", "clip": "clip"}),
        ("bank_load_with", {"bank": "bank", "path": "bank.json", "watch": False}),
        ("bus_find", {"called": "master"}),
    ]
    return [make_step(CALLS[name], values) for name, values in steps]


def list_option_steps(call):
    record = call.method.params
    arguments = [slot.field.name for slot in call.args]
    slots = [slot for slot in call.options.members if slot.field.name not in arguments]
    steps = [make_step(call, {}, Style.NULL_OPTIONS)]
    for slot in slots:
        name = slot.field.name
        values = ["new"] if slot.field.creates else list_values(record, name)
        steps += [make_step(call, {name: value}) for value in values]
        if slot.has_flag:
            steps += [
                make_step(call, {name: values[0]}, style)
                for style in (Style.SET_FLAGS, Style.CLEAR_FLAGS)
            ]
    all_values = {
        slot.field.name: make_value(record, slot.field.name)
        for slot in slots
        if not slot.field.creates and slot.field.name not in EFFECT_TYPES
    }
    return [*steps, make_step(call, all_values)]


def list_argument_steps(call):
    """Lists a step for every value of each argument that is a struct, an enum or a boolean."""
    steps = []
    for slot in call.args:
        name = slot.field.name
        if slot.field.record or slot.field.type in ("enum", "bool"):
            steps += [
                make_step(call, {name: value}) for value in list_values(call.method.params, name)
            ]
        if name in EFFECT_TYPES:
            steps += [
                make_step(call, {name: {setting: value}}, Style.WRITE_BACK)
                for setting, value in make_effect_settings(slot.field.record).items()
            ]
    return steps


def list_effect_queries(step):
    """Reads back the effect that a step adds or changes."""
    if step.call.method.name not in ("effect.add", "effect.set"):
        return []
    effect = {"effect": step.values.get("effect", step)}
    return [
        make_step(CALLS[name], effect)
        for name in ["effect_get"] + ["effect_remove"] * bool(step.call.created)
    ]


def list_steps(call):
    steps = [make_step(call, {}), *list_argument_steps(call)]
    if call.options:
        steps += list_option_steps(call)
    if steps[0].is_sent and not call.upload:
        steps.append(make_step(call, {}, Style.TIMED_BY_NAME))
    for step in steps:
        if "path" in step.values:
            step.values["path"] = "bank.json" if call.method.name == "bank.load" else "clip.wav"
    return [
        *(entry for step in steps for entry in (step, *list_effect_queries(step))),
        make_step(CALLS["bus_list"], {}),
        make_step(CALLS["listener_get"], {}),
    ]
