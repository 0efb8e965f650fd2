"""The scenery that a designer can place. None of it touches the ride."""

from typing import TYPE_CHECKING, Literal

from game.track.scenery import holly_cup, icicle_cup, snowflake_cup, star_cup
from game.track.scenery.common import ASSEMBLED, COMMON

KITS = (COMMON, *snowflake_cup.KITS, *holly_cup.KITS, *icicle_cup.KITS, *star_cup.KITS)
SCENERY = {kind: scenery for kit in KITS for kind, scenery in kit.kinds.items()}
SCENERY_KINDS = tuple(SCENERY)
LANDMARK_KINDS = tuple(kind for kind, scenery in SCENERY.items() if scenery.landmark)
# Those that the seeded scenery can be made of: each is one light model.
DRESSING_KINDS = tuple(kind for kind in SCENERY if kind not in (*LANDMARK_KINDS, *ASSEMBLED))

if TYPE_CHECKING:
    SceneryKind = str
    DressingKind = str
else:
    SceneryKind = Literal[SCENERY_KINDS]
    DressingKind = Literal[DRESSING_KINDS]


def model_of(kind: str) -> str:
    """Its file in models/scenery. Those in a folder are read only for a track that has them."""
    if kind not in COMMON.kinds:
        return f"places/{kind}"
    return f"landmarks/{kind}" if SCENERY[kind].landmark else kind
