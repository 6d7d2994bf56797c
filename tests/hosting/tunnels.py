"""Puts the stand-in for cloudflared on a `PATH` that has nothing else, so that no real tunnel can start."""

import shlex
import sys

import psutil

from tests.hosting import cloudflared_stand_in
from tests.servers import free_port


class StandIn:
    def __init__(self, folder, behaviour="works"):
        port, self._pid_file = free_port(), folder / "cloudflared.pid"
        self.url = f"http://127.0.0.1:{port}"
        """Where a friend's request for the link arrives."""
        self.program = folder / "bin/cloudflared"
        self.path = str(self.program.parent)
        command = sys.executable, cloudflared_stand_in.__file__, behaviour, port, self._pid_file
        self.program.parent.mkdir()
        # Without `exec`, as some package managers' wrappers are.
        self.program.write_text(f'#!/bin/sh\n{shlex.join(map(str, command))} "$@"\n')
        self.program.chmod(0o755)

    @property
    def process(self):
        return psutil.Process(int(self._pid_file.read_text()))

    def has_ended(self):
        try:
            return self.process.status() == psutil.STATUS_ZOMBIE
        except psutil.NoSuchProcess:
            return True
