"""Controls a process of looping_game.c."""

import os
import signal
from pathlib import Path

from support.programs import TIMEOUT_SECONDS


class LoopingGame:
    """`status` is "playing", or else the error of voltex_connect."""

    def __init__(self, process):
        self.process = process
        self.status = process.stdout.readline().strip()
        self.log = None

    def poll_errors(self):
        self.process.stdin.write("\n")
        self.process.stdin.flush()
        return list(iter(lambda: self.process.stdout.readline().strip() or "polled", "polled"))

    def get_daemon_pid(self):
        [pid] = [
            pid
            for path in Path(f"/proc/{self.process.pid}/task").glob("*/children")
            for pid in path.read_text().split()
        ]
        return int(pid)

    def kill_with_daemon(self):
        """Leaves the daemon's socket behind, because the game is killed before it can remove it."""
        daemon_pid = self.get_daemon_pid()
        self.process.send_signal(signal.SIGSTOP)
        os.waitid(os.P_PID, self.process.pid, os.WSTOPPED)
        os.kill(daemon_pid, signal.SIGKILL)
        self.process.kill()
        self.quit()

    def quit(self):
        """Returns the standard error of the game and its daemon."""
        if self.log is None:
            self.log = self.process.communicate(timeout=TIMEOUT_SECONDS)[1]
        return self.log
