"""What every screen is handed."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Self

from panda3d.core import GraphicsOutput

from game.audio import Audio
from game.input.labels import KeyLabels
from game.sim.rider import Outfit
from game.ui.canvas import Canvas
from game.ui.palette import Colour
from game.view.actors import Wearer

Reply = Callable[[], object]  # how a screen says that something was chosen
Answer = tuple[str, Reply]  # a button's label, and its reply


@dataclass(frozen=True)
class Shell:
    window: GraphicsOutput
    canvas: Canvas
    audio: Audio
    labels: KeyLabels
    shirt_colour: Callable[[int, str], Colour]  # by shirt number, of which the players have the first, and name
    shirts: Callable[[Sequence[Wearer]], list[Colour]]  # of all who race together, in their order
    outfit: Callable[[], Outfit]  # the current player's
    tell: Callable[[str], None]  # shows a notice
    back: Reply  # when the player leaves a screen without choosing

    def with_back(self, back: Reply) -> Self:
        """For a screen from which the way back leads somewhere other than the screen below."""
        return replace(self, back=back)
