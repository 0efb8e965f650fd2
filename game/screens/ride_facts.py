"""What the ride screen says about the things on its turntable."""

from collections.abc import Sequence
from typing import cast

from panda3d.core import NodePath

from game.career.career import Career
from game.career.prizes import Kind, prize_for
from game.screens.names import STAT_LABELS, VEHICLE_BLURBS
from game.sim.ratings import ratings
from game.text import tr
from game.ui import font
from game.ui.awards import padlock, progress_bar
from game.ui.drawing import Drawing
from game.ui.palette import CANDY, CREAM, GOLD, ICE, INK, NAVY, WHITE, faded, glossy, opaque
from game.ui.parts import star, well
from game.view.actors import SHIRT_COLOURS

PIPS = 8


def lock_on(career: Career, kind: str, name: str) -> str | None:
    return None if kind == "colour" else career.lock(cast(Kind, kind), name)


class VehicleFacts:
    def __init__(self, parent: NodePath, x: float, y: float, width: float) -> None:
        self._node, self._width, self._vehicle = Drawing().attach(parent, x, y), width, ""

    def show(self, vehicle: str) -> None:
        if vehicle == self._vehicle:
            return
        self._vehicle, left, art = vehicle, -self._width / 2 + 16, Drawing()
        well(art, 0, 0, self._width, 170)
        art.lines(font.wrapped(VEHICLE_BLURBS[vehicle](), 19, self._width - 32, 2), left, 65, 19, ICE, "left", pitch=23)
        for number, (key, share) in enumerate(ratings(vehicle).items()):
            x, y = left + 208 * (number // 4), 10 - 25 * (number % 4)
            art.text(font.shortened(STAT_LABELS[key](), 17, 96), x, y, 17, align="left")
            for pip in range(PIPS):
                art.box(x + 104 + 12.5 * pip, y, 10, 15, 3, glossy(GOLD) if pip < round(share * PIPS) else NAVY)
        art.replace(self._node)


class Caption:
    """A mark for each thing of a kind, over how the one on show is earned."""

    def __init__(self, parent: NodePath, x: float, y: float, career: Career) -> None:
        self._node, self._career = Drawing().attach(parent, x, y), career

    def show(self, kind: str, names: Sequence[str], shown: str, refused: str = "") -> None:
        art = Drawing()
        art.box(0, 3, 424, 76, 14, faded(INK, 0.8))
        for number, name in enumerate(names):
            x = 34 * (number - (len(names) - 1) / 2)
            if name == shown:
                art.disc(x, 21, 16, WHITE)
                art.disc(x, 21, 13.5, NAVY)
            if kind == "colour":
                art.disc(x, 21, 10, opaque(SHIRT_COLOURS[name]))
            elif lock_on(self._career, kind, name):
                padlock(art, x, 21, 9.5)
            else:
                star(art, x, 21, 11, glossy(GOLD))
        if refused:
            art.box(0, -15, 412, 30, 10, CANDY)
            art.text(font.shortened(tr("Not earned yet: {name}", name=refused), 20, 400), 0, -15, 20, outline=True)
        else:
            self._explain(art, kind, shown)
        art.replace(self._node)

    def _explain(self, art: Drawing, kind: str, name: str) -> None:
        prize = None if kind == "colour" else prize_for(cast(Kind, kind), name)
        if prize is None:
            art.text(tr("Yours from the start."), 0, -15, 19, ICE)
        elif self._career.has_earned(prize):
            art.text(font.shortened(tr("Earned: {goal}", goal=prize.goal.words()), 19, 400), 0, -15, 19, ICE)
        elif prize.goal.needed == 1:
            art.text(font.shortened(prize.goal.words(), 20, 400), 0, -15, 20, CREAM)
        else:
            count, needed = int(prize.goal.count(self._career.progress)), prize.goal.needed
            art.text(font.shortened(prize.goal.words(), 20, 300), -198, -15, 20, CREAM, "left")
            art.text(tr("{count} of {needed}", count=count, needed=needed), 156, -8, 18, GOLD)
            progress_bar(art, 156, -24, 88, count / needed)
