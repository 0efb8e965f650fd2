"""A race of a cup, in which a tag hangs over the one to beat."""

from functools import cached_property

from panda3d.core import NodePath

from game.modes.cast import CAST
from game.screens.race import RaceScreen
from game.sim import RiderView
from game.text import tr
from game.ui import font
from game.ui.canvas import show_if
from game.ui.drawing import Drawing
from game.ui.palette import INK, VIOLET, WHITE, glossy
from game.view.pane import Pane

CHEST_TO_TAG = 1.5  # metres
REACH, IN_SIGHT = 70.0, 0.94


def rival_chip(art: Drawing, x: float, y: float) -> None:
    art.box(x, y, 60, 27, 11, INK)
    art.box(x, y, 55, 22, 9, glossy(VIOLET))
    art.text(tr("Rival"), x, y, font.fitted_size(tr("Rival"), 18, 47), WHITE, outline=True)


class CupRaceScreen(RaceScreen):
    @property
    def _rival_name(self) -> str:
        return CAST[self.session.setup.pecking_order[0]].name

    @cached_property
    def _tags(self) -> list[NodePath]:
        """One for each pane, under its HUD. On the grid it has the rival's name too."""
        art, name = Drawing(), Drawing()
        name.text(self._rival_name, 0, 48, 23, outline=True)
        art.polygon([(0, -3), (-11, 11), (11, 11)], INK)
        rival_chip(art, 0, 21)
        art.polygon([(0, 2), (-7, 11), (7, 11)], VIOLET)
        tags: list[NodePath] = [art.attach(self.layout.root) for _ in self.panes]
        for tag in tags:
            tag.reparent_to(self.layout.root, -2)
            name.attach(tag)
        return tags

    def animate(self, dt: float) -> None:
        super().animate(dt)
        if self.live.destroyed or self.layout.root.is_hidden():
            return
        rival = next(rider for rider in self.race.riders if rider.name == self._rival_name and not rider.is_player)
        for pane, tag in zip(self.panes, self._tags, strict=True):
            self._place(tag, pane, rival)

    def _place(self, tag: NodePath, pane: Pane, rival: RiderView) -> None:
        """It makes way for the sign of an attack."""
        across, up = pane.screen_position(rival.id)
        low, high = (pane.on_screen((rival.x, rival.y, rival.z + height))[1] for height in (0, CHEST_TO_TAG))
        up += high - low
        near = rival.metres_to(pane.rider) < REACH and max(abs(across), abs(up)) < IN_SIGHT
        show_if(tag, near and pane.rider.racing and rival.move is None)
        show_if(tag.get_child(0), self.race.tick < 0)
        area, canvas = pane.area, self.shell.canvas
        x = area.left + (area.right - area.left) * (across + 1) / 2
        y = area.bottom + (area.top - area.bottom) * (up + 1) / 2
        tag.set_pos((x - 0.5) * canvas.width, 0, (y - 0.5) * canvas.height)
