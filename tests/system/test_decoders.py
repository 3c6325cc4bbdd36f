"""Resources that streams share: a decoder process, and an M4A file's packet table."""

import subprocess

import numpy as np
from numpy.testing import assert_allclose

from assets.fixtures import encode_file, make_sweeps
from support.commands import make_command, play_voice
from support.daemon import wait_until
from support.sound import RATE


def test_a_stream_plays_in_the_process_that_loaded_it(start_daemon, tmp_path):
    path = encode_file(tmp_path / "a.flac", make_sweeps(3 * RATE))

    def is_process_reused():
        daemon = start_daemon()
        pgrep_command = ["pgrep", "-P", str(daemon.process.pid)]
        client = daemon.connect()
        client.call("clip.load", clip="c", path=str(path), stream=True)
        pids_after_load = subprocess.check_output(pgrep_command)
        client.send(play_voice("c", loop=True))
        client.call("session.sync")
        client.wait_for_playback(0.1)
        pids_during_playback = subprocess.check_output(pgrep_command)
        assert client.call("clip.load", clip="d", path=str(path))["frames"] == 3 * RATE
        assert np.abs(daemon.recording()).max() > 0.3
        return pids_during_playback == pids_after_load

    # On a busy machine a second worker may run the load, and only the first worker's process is
    # reused for streams.
    wait_until(is_process_reused)


def test_overlapping_streams_of_two_m4a_clips_match_resident_playback(render, tmp_path):
    encode_file(tmp_path / "a.m4a", make_sweeps(3 * RATE) / 4, "-b:a", "64k")
    encode_file(tmp_path / "b.m4a", make_sweeps(2 * RATE, 1) / 4)

    def render_voices(stream):
        return render(
            [
                *(
                    make_command("clip.load", clip=name, path=f"{name}.m4a", stream=stream)
                    for name in "ab"
                ),
                play_voice("a", start=2.5),
                play_voice("b", start=1.9),
                play_voice("a"),
                play_voice("b", at=0.05),
                play_voice("a", start=1, at=1),
            ],
            3,
        ).samples

    resident_output = render_voices(False)
    assert np.abs(resident_output).max() > 0.1
    assert_allclose(render_voices(True), resident_output, atol=1e-4)
