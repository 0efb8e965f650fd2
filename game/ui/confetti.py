"""Confetti over a whole screen."""

import math
import random

import numpy as np
from panda3d.core import NodePath

from game.ui.drawing import Drawing
from game.ui.palette import BLUE, GOLD, GREEN, ICE, ORANGE, RED, WHITE
from game.ui.parts import star, turned

SHEETS, PIECES = 5, 26
SPREAD, DROP = 1700.0, 1000.0


class Confetti:
    """Sheets of pieces, each sheet falling and swaying at its own pace, and drawn twice to wrap round."""

    def __init__(self, parent: NodePath) -> None:
        chance = random.Random(1)
        self._sheets = []
        for sheet in range(SHEETS):
            art, size = Drawing(), 5 + 1.3 * sheet
            for _ in range(PIECES):
                x, y = chance.uniform(-0.5, 0.5) * SPREAD, chance.uniform(0, DROP)
                colour, shape = chance.choice((GOLD, GOLD, RED, GREEN, ICE, WHITE, ORANGE, BLUE)), chance.random()
                piece = turned(np.array([(-1, -0.5), (1, -0.5), (1, 0.5), (-1, 0.5)]) * size, chance.uniform(0, 180))
                for copy in (y, y + DROP):
                    if shape < 0.2:
                        star(art, x, copy, size * 1.3, colour)
                    else:
                        art.polygon(piece + np.array((x, copy)), colour)
            self._sheets.append(art.attach(parent))
        self.update(0.0)

    def update(self, time: float) -> None:
        for number, sheet in enumerate(self._sheets):
            fallen = time * (110 + 28 * number)
            top = DROP / 2 - (fallen if fallen < DROP else DROP + fallen % DROP)
            sheet.set_pos(22 * math.sin(time * (1.3 + 0.35 * number) + 2 * number), 0, top)
