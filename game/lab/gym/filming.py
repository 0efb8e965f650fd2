"""Has another process draw an episode: `game.app.frames`, which rides it again from its controls.

Panda3D allows a process one ShowBase, and OpenGL doesn't survive the fork that vector environments make.
"""

import os
import pickle
import subprocess
import sys
from collections.abc import Sequence
from contextlib import ExitStack, suppress
from tempfile import TemporaryDirectory

import numpy as np
from numpy.typing import NDArray

from game.errors import UserError
from game.lab.arguments import choice, refusal, whole_number
from game.modes import RaceSetup
from game.sim import Controls

_SMALLEST, _LARGEST = 64, 4096


class Film:
    def __init__(self, size: object, camera: object, quality: object) -> None:
        if not isinstance(size, list | tuple) or len(size) != 2:
            raise refusal("size", "a width and a height", size)
        self._view = {
            "size": tuple(whole_number("size", side, _SMALLEST, _LARGEST) for side in size),
            "camera": choice("camera", camera, ("side", "chase")),
            "quality": choice("quality", quality, ("low", "medium", "high")),
        }
        self._process: subprocess.Popen[bytes] | None = None
        self._cleanup = ExitStack()
        self._setup: RaceSetup | None = None
        self._ticks_sent = 0

    def frame(self, setup: RaceSetup, controls: Sequence[Controls]) -> NDArray[np.uint8]:
        """The picture after all these ticks from Go. Each episode has a set-up of its own."""
        fresh = setup is not self._setup
        request = self._view, setup if fresh else None, controls[0 if fresh else self._ticks_sent :]
        try:
            answer = self._ask(request)
        except BaseException:
            self.close()  # or the next frame could be this one's
            raise
        self._setup, self._ticks_sent = setup, len(controls)
        return answer

    def close(self) -> None:
        self._process = self._setup = None
        with suppress(BrokenPipeError):
            self._cleanup.close()

    def _start(self) -> subprocess.Popen[bytes]:
        # With a home of its own, the user's settings neither change the picture nor are changed.
        home = self._cleanup.enter_context(TemporaryDirectory(prefix="elfzero-"))
        environment = os.environ | {"PYTHONPATH": os.pathsep.join(sys.path), "ELFZERO_HOME": home}
        command = [sys.executable, "-P", "-m", "game.app.frames"]
        process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, env=environment)
        self._cleanup.enter_context(process)
        self._cleanup.callback(process.kill)
        return process

    def _ask(self, request: object) -> NDArray[np.uint8]:
        self._process = self._process or self._start()
        assert self._process.stdin is not None and self._process.stdout is not None
        try:
            pickle.dump(request, self._process.stdin)
            self._process.stdin.flush()
            answer: NDArray[np.uint8] | UserError = pickle.load(self._process.stdout)
        except (OSError, EOFError, pickle.UnpicklingError) as error:
            raise UserError("The process that draws the race has stopped.") from error
        if isinstance(answer, UserError):
            raise answer
        return answer
