"""Request ids, multi-line JSON and escaping, in render, in voltexctl and on the pipe."""

import json

import pytest

from support.commands import make_command, format_json_lines
from support.programs import TIMEOUT_SECONDS

IDS = [
    "9007199254740992",
    "9007199254740993",
    "-9223372036854775809",
    "18446744073709551616",
    "0",
    "-0",
    "-1",
    "1.0",
    "1.50",
    "0.1000000000000000055",
    "1e3",
    "1E+400",
    "-2.5e-400",
    "1234567890" * 10,
    '"9007199254740993"',
]
REQUESTS = [
    '{"id":ID,"method":"server.stats"}',
    '{"params":{"after":0.01},"method":"server.stats", "id" : ID }',
    '{"method":"voice.fly","params":{"id":5,"a\\"id":"\\\\"},"\\u0069d":ID}',
    '[{"method":"session.sync"},{"method":"voice.get","params":{"voice":"id"},"id":ID}]',
]
COMMANDS = [
    make_command("bus.create", bus='a{["\\'),
    make_command("listener.set", position=[1, 2, 3]),
    make_command(
        "effect.add",
        effect="eq",
        bus="master",
        type="eq",
        settings={"bands": [{"type": "lowpass"}, {"type": "highpass"}]},
    ),
]
MULTILINE_SCRIPTS = {
    "objects": "\n".join(json.dumps(command, indent=2) for command in COMMANDS),
    "unindented": "\n\n".join(json.dumps(command, indent=0) for command in COMMANDS),
    "array": json.dumps(COMMANDS, indent="\t"),
    "notepad": "\ufeff" + json.dumps(COMMANDS, indent=4).replace("\n", "\r\n"),
    "array of lines": "[\n" + ",\n".join(map(json.dumps, COMMANDS)) + "\n]",
    "wrapped": "\n".join(
        json.dumps(command).replace(' "params"', '\n "params"') for command in COMMANDS
    ),
}
UNSAFE_CHARACTERS = (
    "\x01\t\r\x1b\x7f\x80\x85\x9b" "\u061c\u200e\u200f\u2028\u2029\u202a\u202e\u2066\u2069"
)
UNSAFE_NAME = "é音🔊\n" + UNSAFE_CHARACTERS


def run_script(shell, program, script):
    """Returns standard output and standard error."""
    (shell.directory / "script.jsonl").write_text(script, newline="")
    arguments = {
        "render": ["voltexaudiod", "render", "script.jsonl", "-o", "out.wav"],
        "run": ["voltexctl", "--json", "run", "script.jsonl"],
    }[program]
    process = shell.spawn(*arguments)
    output, errors = process.communicate(timeout=TIMEOUT_SECONDS)
    assert process.returncode == (1 if errors else 0), errors
    return output, errors


def parse_reply_ids(lines):
    """Returns the ids. A number is returned as its text in a tuple, unlike a string."""
    messages = [
        json.loads(line, parse_int=lambda text: (text,), parse_float=lambda text: (text,))
        for line in lines
    ]
    return [
        reply["id"]
        for message in messages
        for reply in (message if isinstance(message, list) else [message])
    ]


@pytest.mark.parametrize("request_text", REQUESTS, ids=["query", "timed", "error", "batch"])
@pytest.mark.parametrize("program", ["render", "run", "pipe"])
def test_an_id_is_echoed_exactly(daemon, shell, program, request_text):
    script = "".join(request_text.replace("ID", id_text) + "\n" for id_text in IDS)
    if program == "pipe":
        client = daemon.connect()
        client.send(script.encode())
        lines = [client.lines.readline() for _ in IDS]
    else:
        lines = run_script(shell, program, script)[0].splitlines()
    assert parse_reply_ids(lines) == parse_reply_ids(f'{{"id":{text}}}' for text in IDS)


def test_each_id_in_a_batch_is_echoed_exactly(shell):
    batch = ",".join(REQUESTS[2].replace("ID", id_text) + ',["id",7]' for id_text in IDS)
    reply_ids = parse_reply_ids(run_script(shell, "render", f"[{batch}]")[0].splitlines())
    assert reply_ids[::2] == parse_reply_ids(f'{{"id":{text}}}' for text in IDS)


def test_an_id_that_is_not_strict_json_gets_a_valid_reply(shell):
    script = "\n".join(REQUESTS[0].replace("ID", text) for text in ["007", "7.", "-.5"])
    output = run_script(shell, "render", script)[0]
    assert [json.loads(line)["id"] for line in output.splitlines()] == [7, 7, -0.5]


def test_run_labels_a_result_with_the_exact_id(shell):
    output = shell.run_ctl("run", "-", input=REQUESTS[0].replace("ID", "9007199254740993"))
    assert output.startswith("9007199254740993 ")


@pytest.mark.parametrize("style", MULTILINE_SCRIPTS)
@pytest.mark.parametrize("program", ["render", "run"])
def test_a_pretty_printed_script_gives_one_message(shell, program, style):
    [message] = run_script(shell, program, MULTILINE_SCRIPTS[style])[1].splitlines()
    assert "line 1: " in message and "pretty-printed" in message


@pytest.mark.parametrize("style", MULTILINE_SCRIPTS)
def test_pretty_printed_json_on_the_pipe_gets_one_error_and_does_not_run(daemon, style):
    client = daemon.connect()
    for _ in range(2):
        client.send(MULTILINE_SCRIPTS[style].encode() + b"\n", make_command("bus.list", 1))
        assert "pretty-printed" in client.receive()["error"]["message"]
        assert [bus["bus"] for bus in client.receive()["result"]["buses"]] == ["master"]


@pytest.mark.parametrize("line", ["{", "[", '{"method":', '{"id":1,', '[{"id":1},', '{"a":{"b":1}'])
def test_a_truncated_line_does_not_hide_the_next_request(daemon, line):
    client = daemon.connect()
    client.send(line.encode() + b"\n", make_command("session.sync", 1))
    assert "not closed" in client.receive()["error"]["message"]
    assert client.receive()["id"] == 1


def assert_escaped(text):
    assert not set(text) & set(UNSAFE_CHARACTERS)
    assert "é音🔊" in text and "\\u202e" in text


@pytest.mark.parametrize("program", ["render", "run"])
def test_control_characters_in_a_script_are_escaped(shell, program):
    output, errors = run_script(
        shell,
        program,
        format_json_lines(
            [
                make_command("bus.create", bus=UNSAFE_NAME),
                make_command("bus.list", UNSAFE_NAME),
                make_command("voice.play", clip=UNSAFE_NAME),
            ]
        ),
    )
    assert_escaped(output)
    assert_escaped(errors)
    reply = json.loads(output)
    assert reply["id"] == reply["result"]["buses"][1]["bus"] == UNSAFE_NAME


def test_a_name_is_escaped_in_reports_recordings_and_the_log(shell, start_daemon):
    daemon = start_daemon("--log-level", "debug")
    shell.env["VOLTEX_PIPE"] = str(daemon.pipe)
    client = daemon.connect()
    client.call("scene.open", scene=UNSAFE_NAME)
    client.call("bus.create", bus=UNSAFE_NAME)
    recorder = shell.spawn("voltexctl", "record", "/dev/stdout")
    watcher = shell.spawn("voltexctl", "watch")
    assert_escaped(recorder.stderr.readline())
    assert_escaped(watcher.stderr.readline())
    client.send(make_command("voice.play", clip=UNSAFE_NAME))
    assert_escaped(watcher.stdout.readline())
    assert_escaped(shell.run_ctl("scenes"))
    assert_escaped(shell.run_ctl("play", UNSAFE_NAME, status=1))
    assert_escaped(daemon.log())
    client.close()
    assert_escaped(shell.wait_for_exit(recorder))
