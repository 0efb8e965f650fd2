"""Real `elfzero serve` and `elfzero join` processes on loopback. Each is killed as its `with` block ends."""

import json
import os
import subprocess
import sys
import threading
import time
import uuid
from dataclasses import replace

from game.net.invitation import Invitation
from tests.window.harness import PATIENCE_SECONDS, ROOT

FROM_SOURCE = (sys.executable, ROOT / "main.py")


class Running:
    def __init__(self, folder, *arguments, program=FROM_SOURCE):
        self.process = subprocess.Popen(
            [*map(str, (*program, *arguments))],
            cwd=folder,
            env=os.environ | {"ELFZERO_HOME": str(folder / "home"), "ELFZERO_ADDRESS": "127.0.0.1"},
            stdin=subprocess.PIPE,  # Wine takes nothing but pipes
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            errors="replace",
        )
        self.process.stdin.close()
        self._said = {self.process.stdout: [], self.process.stderr: []}
        self._readers = [threading.Thread(target=lines.extend, args=[pipe]) for pipe, lines in self._said.items()]
        for reader in self._readers:
            reader.start()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.kill()
        self.process.wait()

    @property
    def output(self):
        return "".join(self._said[self.process.stdout])

    @property
    def log(self):
        return "".join(self._said[self.process.stderr])

    def wait_for(self, words, times=1):
        deadline = time.monotonic() + PATIENCE_SECONDS
        while self.log.count(words) < times:
            going = self._readers[1].is_alive() and time.monotonic() < deadline
            assert going or self.log.count(words) >= times, f"No {words!r} in:\n{self.log}"
            time.sleep(0.02)

    def end(self, seconds=PATIENCE_SECONDS):
        """Waits for it, and returns its exit status."""
        status = self.process.wait(seconds)
        for reader in self._readers:
            reader.join(PATIENCE_SECONDS)
        assert "Traceback" not in self.log, self.log
        return status

    def json(self, seconds=PATIENCE_SECONDS):
        assert self.end(seconds) == 0, self.log
        return json.loads(self.output)


class Serving(Running):
    def __init__(self, folder, *arguments, program=FROM_SOURCE):
        self.invite_file = folder / f"{uuid.uuid4().hex}.txt"
        listening = ("--listen", "127.0.0.1:0", "--invite-file", self.invite_file.name)
        super().__init__(folder, "serve", *listening, *arguments, program=program)

    @property
    def invitation(self):
        self.wait_for("invitation: ")
        return Invitation.parse(self.invite_file.read_text())

    def through(self, relay):
        return replace(self.invitation, port=relay.port)


def disagreements(served, ridden):
    """How many bots give another place or time than the server's last race does."""
    riders = {rider["id"]: (rider["place"], rider["time"]) for rider in served["races"][-1]["riders"]}
    return sum(riders.pop(bot["id"], None) != (bot["place"], bot["time"]) for bot in ridden["bots"])
