"""Builders for JSON-RPC commands."""

import json

from .sound import RATE, make_raw_clip_params


def make_command(method, /, id=None, **params):
    message = {"method": method, "params": params}
    return message if id is None else {"id": id, **message}


def load_clip(clip, samples, rate=RATE, **params):
    return make_command("clip.load", clip=clip, **make_raw_clip_params(samples, rate), **params)


def play_voice(clip, voice=None, **params):
    return make_command("voice.play", clip=clip, **({"voice": voice} if voice else {}), **params)


def set_voice(voice, **params):
    return make_command("voice.set", voice=voice, **params)


def stop_voice(voice, **params):
    return make_command("voice.stop", voice=voice, **params)


def create_bus(name, **params):
    return make_command("bus.create", bus=name, **params)


def set_bus(name, **params):
    return make_command("bus.set", bus=name, **params)


def add_effect(effect, type, settings=None, **params):
    return make_command(
        "effect.add",
        effect=effect,
        type=type,
        **({"settings": settings} if settings else {}),
        **params,
    )


def schedule_at(message, at):
    return {**message, "params": {**message["params"], "at": at}}


def format_json_lines(commands):
    return "".join(json.dumps(command) + "\n" for command in commands)
