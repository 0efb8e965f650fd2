"""Draws a Gymnasium episode for `game.lab.gym.filming`, which starts this process and alone holds its pipes."""

import os
import pickle
import signal
import sys
from collections.abc import Sequence
from contextlib import suppress
from typing import Any

import numpy as np
from numpy.typing import NDArray

from game.app.application import App
from game.app.options import ViewOptions
from game.app.shot import photograph, play_to
from game.errors import UserError
from game.modes import RaceSetup
from game.screens.race import RaceScreen
from game.sim import HANDS_OFF, TICK, Controls


class _Studio:
    _screen: RaceScreen

    def __init__(self, view: dict[str, Any]) -> None:
        self._app = App(ViewOptions(**view), offscreen=True)

    def frame(self, setup: RaceSetup | None, controls: Sequence[Controls]) -> NDArray[np.uint8]:
        if setup is not None:
            self._screen = self._app.menus.start_race(setup)
            self._app.screens.drop_leavers(in_sight_too=True)
        race, first = self._screen.session.race, max(self._screen.session.race.tick, 0)
        self._screen.live.read_controls = lambda: [HANDS_OFF if race.tick < 0 else controls[race.tick - first]]
        play_to(self._screen, (first + len(controls)) * TICK)
        return np.array(photograph(self._app))


def main() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # it ends when its pipe does
    answers = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)  # or a driver's chatter would go down the pipe
    studio = None
    with suppress(EOFError, BrokenPipeError), answers:
        while True:
            view, setup, controls = pickle.load(sys.stdin.buffer)
            try:
                studio = studio or _Studio(view)
                pickle.dump(studio.frame(setup, controls), answers)
            except UserError as error:
                pickle.dump(error, answers)
            answers.flush()


if __name__ == "__main__":
    main()
