"""How far each kind of land lies under the deck, or stands over it."""

from game.track.schema import LandKind, LandSpec, TrackSpec, way_number

ALOFT = ("town", "air")  # the deck is off the ground
_USUAL_HEIGHTS: dict[LandKind, float] = {"valley": 40.0, "cliff": 13.0, "lake": 0.0, "town": 11.0, "air": 16.0}


def height_of(section: LandSpec) -> float:
    return section.height or _USUAL_HEIGHTS[section.kind]


def land_of(spec: TrackSpec, way: int) -> list[LandSpec]:
    """A branch with none of its own is as high off the ground as the main line beside it."""
    own = [section for section in spec.land if (way_number(spec, section.branch) or 0) == way]
    return own or [section for section in spec.land if section.kind in ALOFT and not way_number(spec, section.branch)]
