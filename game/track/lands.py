"""How far each kind of land lies under the deck, or stands over it."""

from game.track.schema import LandKind, LandSpec

_USUAL_HEIGHTS: dict[LandKind, float] = {"valley": 40.0, "cliff": 13.0, "lake": 0.0, "town": 11.0, "air": 16.0}


def height_of(section: LandSpec) -> float:
    return section.height or _USUAL_HEIGHTS[section.kind]
