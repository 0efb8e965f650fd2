"""What every screen is handed."""

from collections.abc import Callable
from dataclasses import dataclass

from game.audio import Audio
from game.input.labels import KeyLabels
from game.ui.canvas import Canvas


@dataclass(frozen=True)
class Shell:
    canvas: Canvas
    audio: Audio
    labels: KeyLabels
    tell: Callable[[str], None]  # shows a notice
    back: Callable[[], None]  # the answer when the player leaves a screen without choosing
