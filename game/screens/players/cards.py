"""A row of four tall cards, each for a player and their elf."""

from collections.abc import Callable, Sequence

from panda3d.core import NodePath

from game.modes.profile import Profile
from game.screens.shell import Shell
from game.sim import Entrant
from game.ui import font
from game.ui.drawing import Drawing
from game.ui.menu import Item
from game.ui.palette import BLUE, GOLD, NAVY, Colour, Gradient, glossy
from game.ui.parts import plate, well

ABREAST, PITCH, WIDTH, HEIGHT = 4, 220, 204, 372
NAME_Y = 156


class Card(Item):
    def __init__(self, parent: NodePath, place: int, y: float, clicked: Callable[[float, float], object]) -> None:
        super().__init__(parent, PITCH * (place - (ABREAST - 1) / 2), y, WIDTH, HEIGHT)
        self._clicked = clicked
        self.action = lambda: clicked(0, 0)
        glow = Drawing()
        glow.box(0, 0, WIDTH + 10, HEIGHT + 10, 21, GOLD)
        glow.attach(self._lit)
        self.face = Drawing().attach(self.node)

    def click(self, x: float, y: float) -> None:
        self._clicked(x, y)

    def animate(self, lit: bool, arrival: float, time: float, dt: float) -> None:
        super().animate(lit, arrival, time, dt)
        self.node.set_scale(1)  # its elf is in a picture of its own, and would not swell with it


def named_face(name: str, shirt: Colour, room: float = WIDTH - 40) -> Drawing:
    art = Drawing()
    art.box(0, 0, WIDTH, HEIGHT, 16, Gradient(NAVY, BLUE))
    plate(art, 0, NAME_Y, WIDTH - 24, 36, glossy(shirt))
    size = font.fitted_size(name, 27, room - 1, 17)
    art.text(font.shortened(name, size, room), 0, NAME_Y, size, outline=True)
    return art


def vacant_face() -> Drawing:
    art = Drawing()
    art.box(0, 0, WIDTH, HEIGHT, 16, NAVY)
    well(art, 0, 0, WIDTH, HEIGHT)
    return art


def shirts_of(shell: Shell, profiles: Sequence[Profile]) -> list[Colour]:
    """As they would be worn in one race."""
    return shell.shirts([Entrant(each.name, "", "player", True, "", outfit=each.outfit) for each in profiles])
