"""Runs a list of steps against the daemon, once from C and once from JSON."""

import json
import os
import selectors
import socket
import subprocess
import tempfile
from dataclasses import dataclass
from pathlib import Path

from support.daemon import CommandError
from support.programs import BUILD, TIMEOUT_SECONDS

from .samples import EFFECT_TYPES
from .steps import Step


@dataclass
class Outcome:
    outputs: list  # for each step: a new handle's id, a result, {"error_code": code} or None
    errors: list  # [method, code] of each error notification, sorted


def relay_connection(listener, daemon_pipe):
    """Forwards one connection to the daemon until it ends. Returns the bytes of the client."""
    client_bytes = bytearray()
    with (
        listener.accept()[0] as client,
        socket.socket(socket.AF_UNIX) as daemon,
        selectors.DefaultSelector() as selector,
    ):
        daemon.connect(str(daemon_pipe))
        selector.register(client, selectors.EVENT_READ, daemon)
        selector.register(daemon, selectors.EVENT_READ, client)
        while True:
            events = selector.select(TIMEOUT_SECONDS)
            assert events, "the connection is idle"
            for key, _ in events:
                try:
                    data = key.fileobj.recv(65536)
                    key.data.sendall(data)
                except ConnectionError:
                    data = b""
                if not data:
                    return client_bytes
                if key.fileobj is client:
                    client_bytes += data


def run_from_c(program, function, step_count, daemon):
    """Returns the outcome, and the commands as the daemon's decoder reads them."""
    with (
        tempfile.TemporaryDirectory() as directory,
        socket.socket(socket.AF_UNIX) as listener,
        tempfile.TemporaryFile() as output,
    ):
        pipe = str(Path(directory) / "pipe")
        listener.bind(pipe)
        listener.listen()
        listener.settimeout(TIMEOUT_SECONDS)
        game = subprocess.Popen(
            [program, function],
            stdout=output,
            cwd=program.parent,
            env={**os.environ, "VOLTEX_PIPE": pipe},
        )
        try:
            client_bytes = relay_connection(listener, daemon.pipe)
            assert game.wait(TIMEOUT_SECONDS) == 0
        finally:
            game.kill()
        output.seek(0)
        lines = [json.loads(line) for line in output]
    decoded = subprocess.check_output(BUILD / "tests/bin/decode_commands", input=client_bytes)
    return (
        Outcome(lines[:step_count], sorted(lines[step_count:])),
        [json.loads(line) for line in decoded.splitlines()],
    )


def resolve_params(step, ids, directory):
    """Completes the step's parameters. `ids` has the C handle of each step, by `id(step)`."""
    params = {
        name: ids[id(value)] if isinstance(value, Step) else value
        for name, value in step.params.items()
    }
    if step.call.created:
        params.setdefault(step.call.created.field.name, ids[id(step)])
    if "path" in params:
        params["path"] = str(directory / params["path"])
    return params


def use_settings_object(value):
    """Renames each effect's own record to `settings`, which is what scripts write."""
    if isinstance(value, list):
        return [use_settings_object(item) for item in value]
    if isinstance(value, dict):
        return {
            "settings" if name in EFFECT_TYPES else name: use_settings_object(member)
            for name, member in value.items()
        }
    return value


def run_from_json(fixture_steps, steps, ids, directory, daemon):
    connection = daemon.connect()
    outputs = []
    for group in (fixture_steps, steps):
        for step in group:
            params = use_settings_object(resolve_params(step, ids, directory))
            message, output = {"method": step.call.method.name, "params": params}, None
            if step.call.returns:
                try:
                    output = connection.request(message)
                except CommandError as error:
                    output = {"error_code": error.code}
            elif step.is_sent:
                connection.send(message)
            outputs.append(output)
        connection.call("session.sync")
    connection.close()
    return Outcome(
        outputs,
        sorted(
            [message["params"]["method"], message["params"]["code"]]
            for message in connection.pending_messages
            if message.get("method") == "error"
        ),
    )
