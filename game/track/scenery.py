"""The scenery that a designer can place. None of it touches the ride."""

from typing import Literal, get_args

DressingKind = Literal["fir", "cabin", "chalet", "lamp-post", "rock", "ice-crag", "crowd"]
LandmarkKind = Literal[
    "great-tree", "clock-tower", "gingerbread-house", "giant-snowman", "windmill", "ice-castle", "candy-arch"
]
SceneryKind = Literal[DressingKind, LandmarkKind, "model"]
LANDMARK_KINDS: tuple[LandmarkKind, ...] = get_args(LandmarkKind)
SCENERY_KINDS: tuple[SceneryKind, ...] = get_args(SceneryKind)
