"""The daemon's config file: its location, its precedence and its errors."""

import json
import os

import pytest

from support.programs import run_daemon
from support.sound import read_wav


def write_config(path, **settings):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(json.dumps(settings, indent=2))
    return path


def test_flags_override_the_file_even_if_they_precede_the_config_flag(start_daemon, tmp_path):
    config = write_config(tmp_path / "a.json", rate=22050, layout="mono")
    daemon = start_daemon("--rate", "32000", "--config", config)
    daemon.connect().wait_for_playback(0.02)
    daemon.stop()
    samples, rate = read_wav(daemon.output)
    assert (rate, samples.shape[1]) == (32000, 1)


def test_a_file_with_a_bom_crlf_and_relative_paths_configures_the_daemon(tmp_path):
    (tmp_path / "é").mkdir()
    (tmp_path / "é/a.json").write_bytes(
        b'\xef\xbb\xbf\r\n{"pipe": "pipe",\r\n"backend": "wav", "output": "out.wav"}\r\n\r\n'
    )
    process = run_daemon("--config", "é/a.json", "--private", cwd=tmp_path)
    assert process.returncode == 0, process.stderr
    assert "listening on é/pipe" in process.stderr
    assert read_wav(tmp_path / "é/out.wav")[1] == 48000


@pytest.mark.parametrize(
    "variable, config_directory", [("XDG_CONFIG_HOME", "."), ("HOME", ".config")]
)
def test_the_daemon_reads_the_default_file(start_daemon, tmp_path, variable, config_directory):
    config = write_config(tmp_path / config_directory / "voltex/voltexaudiod.json", rate=22050)
    env = {"XDG_CONFIG_HOME": "", variable: str(tmp_path)}
    assert start_daemon(env=env).connect().stats()["rate"] == 22050
    assert str(config) in run_daemon("--help", env={**os.environ, **env}).stdout


@pytest.mark.parametrize("has_config_flag, expected_rate", [(False, 48000), (True, 22050)])
def test_a_render_reads_a_config_file_only_with_the_flag(tmp_path, has_config_flag, expected_rate):
    config = write_config(tmp_path / "voltex/voltexaudiod.json", rate=22050, device="Headset")
    flags = ["--seconds", "0.1", *(["--config", config] if has_config_flag else [])]
    env = {**os.environ, "XDG_CONFIG_HOME": str(tmp_path)}
    process = run_daemon("render", "-", "-o", tmp_path / "out.wav", *flags, env=env)
    assert process.returncode == 0, process.stderr
    assert read_wav(tmp_path / "out.wav")[1] == expected_rate


def test_an_empty_file_sets_nothing(start_daemon, tmp_path):
    (tmp_path / "a.json").write_bytes(b"\xef\xbb\xbf\r\n")
    assert start_daemon("--config", tmp_path / "a.json").connect().stats()["rate"] == 48000


@pytest.mark.parametrize(
    "text, expected_message",
    [
        (b'{"device": "a:\\":b",\n\n"rate": 1}', 'a.json:3: "rate" is "1"; it must be 8000 to'),
        (b'{\r\n"max_voices": 1}', 'a.json:2: unknown key "max_voices"; did you mean "max-voices"'),
        (b'{"block": 256,\n"block": 128}', 'a.json:2: "block" is set twice'),
        (b'{"device": {"a":\n1}}', 'a.json:1: "device" must be a string or a number'),
        (b'{"backend": "tuba"}', 'a.json:1: "backend": there is no back end "tuba"'),
        (b'{"config": "b.json"}', 'a.json:1: "config" is only for the command line'),
        (b'{\n"output": "C:\\Users"}', "a.json: invalid JSON at line 2"),
        (b"[]", "a.json: the file must hold an object"),
        ("{}".encode("utf-16"), "a.json: the text is UTF-16"),
        (b" " * 70000, "a.json: a config file can be at most"),
        (None, "cannot read a.json: no such file"),
    ],
    ids=range(11),
)
def test_an_error_names_the_file_and_the_line(tmp_path, text, expected_message):
    if text:
        (tmp_path / "a.json").write_bytes(text)
    process = run_daemon(
        "--config", "a.json", "--pipe", "pipe", "--backend", "null", "--private", cwd=tmp_path
    )
    assert process.returncode == 2 and expected_message in process.stderr
