"""On the grid: who the others are, beside their shirts."""

from collections.abc import Sequence

from panda3d.core import NodePath

from game.sim import TICK_RATE, RiderView, Snapshot
from game.ui import font
from game.ui.canvas import show_if
from game.ui.drawing import Drawing
from game.ui.easing import ease_out
from game.ui.palette import CREAM, ICE, INK, WHITE, Colour
from game.ui.parts import plate
from game.ui.wording import PERSONALITY_LABELS

WIDTH, ROW, MOST_ROWS = 196, 28, 5


class LineUp:
    """Hangs from its top left corner, and fades at Go."""

    def __init__(self, parent: NodePath, race: Snapshot, colours: Sequence[Colour], own: int) -> None:
        rivals = [rider for rider in race.riders if rider.id != own]
        art = Drawing()
        if 0 < len(rivals) <= MOST_ROWS:
            height = ROW * len(rivals) + 14
            plate(art, WIDTH / 2, -height / 2, WIDTH, height)
            for row, rival in enumerate(rivals):
                y = -7 - ROW * (row + 0.5)
                for radius, colour in ((10, INK), (8.5, WHITE), (7, colours[rival.id])):
                    art.disc(21, y, radius, colour)
                art.text(
                    font.shortened(rival.name, 20, WIDTH - 50 if rival.is_player else 92), 38, y, 20, CREAM, "left"
                )
                if label := PERSONALITY_LABELS.get(rival.driver):
                    art.text(font.shortened(label(), 16, 52), WIDTH - 12, y, 16, ICE, "right")
        self._node = art.attach(parent)

    def update(self, dt: float, race: Snapshot, rider: RiderView, /) -> None:
        leaving = ease_out(race.tick / TICK_RATE / 0.5)
        show_if(self._node, leaving < 1)
        if leaving < 1:
            self._node.set_alpha_scale(1 - leaving)
