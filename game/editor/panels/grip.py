"""Something on a panel that the mouse has taken hold of."""

from collections.abc import Callable
from typing import NamedTuple


class Grip(NamedTuple):
    move: Callable[[float, float], object]  # called with the pointer's place, whether or not that has changed
    release: Callable[[], object] = lambda: None
    cancel: Callable[[], object] = lambda: None
    button: str = "mouse1"
