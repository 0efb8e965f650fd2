"""What the game knows of a kind of scenery without reading its model."""

from typing import NamedTuple

from game.text import Phrase


class SceneryType(NamedTuple):
    """In metres, at size 1. It covers the ground within `radius` of a line that runs `reach` to each side of it."""

    label: Phrase
    radius: float
    height: float
    reach: float = 0.0
    landmark: bool = False
    spans: bool = False  # it stands on two legs, `reach` to each side, and is sized to let a track through


class Kit(NamedTuple):
    """The kinds that make one place."""

    label: Phrase
    kinds: dict[str, SceneryType]
