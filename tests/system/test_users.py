"""Another user of the machine can neither connect to a daemon nor replace its socket."""

import os
import pwd
import socket
import tempfile
from pathlib import Path

import pytest

pytestmark = pytest.mark.skipif(os.geteuid() != 0, reason="only root can act as a second user")


def run_as_nobody(action):
    """Returns whether `action` returns true in a process of the user "nobody"."""
    child_pid = os.fork()
    if child_pid == 0:
        try:
            os.setuid(pwd.getpwnam("nobody").pw_uid)
            os._exit(0 if action() else 1)
        finally:
            os._exit(1)
    return os.waitpid(child_pid, 0)[1] == 0


@pytest.fixture
def daemon(start_daemon):
    """A daemon whose socket is in a world-writable sticky directory, like /tmp."""
    with tempfile.TemporaryDirectory() as directory:
        os.chmod(directory, 0o1777)
        daemon = start_daemon(pipe=Path(directory) / "pipe")
        yield daemon
        daemon.stop()


def make_stats_query(pipe):
    def query_stats():
        peer = socket.socket(socket.AF_UNIX)
        peer.connect(str(pipe))
        peer.sendall(b'{"id":1,"method":"server.stats"}\n')
        return b"result" in peer.recv(4096)

    return query_stats


def test_another_user_is_rejected_even_if_the_socket_is_world_writable(daemon):
    pipe = daemon.pipe
    assert run_as_nobody(pipe.exists) and make_stats_query(pipe)()
    assert not run_as_nobody(make_stats_query(pipe))
    pipe.chmod(0o777)
    assert not run_as_nobody(make_stats_query(pipe))


def test_another_user_cannot_unlink_the_socket(daemon):
    assert not run_as_nobody(lambda: daemon.pipe.unlink() or True)
    assert daemon.connect().stats()["clients"] == 1
