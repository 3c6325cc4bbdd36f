"""Runs `voltexctl top` in tmux."""

import re
import subprocess

from support.daemon import wait_until


class Terminal:
    def __init__(self, shell, socket):
        self.shell = shell
        self.command = ["tmux", "-f", "/dev/null", "-S", socket]
        self.run_tmux(
            "new-session",
            "-d",
            "-x",
            "80",
            "-y",
            "24",
            "sh",
            "-c",
            'voltexctl top; echo "status $?"; read -r line',
        )

    def run_tmux(self, *arguments):
        return subprocess.run(
            [*self.command, *arguments],
            env=self.shell.env,
            check=True,
            text=True,
            stdout=subprocess.PIPE,
        ).stdout

    def send_keys(self, *keys):
        self.run_tmux("send-keys", *keys)

    def capture_screen(self):
        return self.run_tmux("capture-pane", "-p")

    def wait_for_text(self, pattern):
        try:
            return wait_until(
                lambda: re.search(pattern, self.capture_screen(), re.M), pattern
            ).string
        except AssertionError:
            print(self.capture_screen())
            raise
