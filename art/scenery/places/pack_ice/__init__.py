"""North Pole Ring: the frozen sea at the top of the world."""

from functools import partial

from art.scenery.kit import Makers
from art.scenery.places.pack_ice import bergs, igloos, pole, wildlife

MODELS: Makers = {
    "north-pole": pole.north_pole,
    "great-igloo": igloos.great_igloo,
    "breaching-whale": wildlife.breaching_whale,
    "iceberg": partial(bergs.berg, bergs.PEAKED),
    "table-berg": partial(bergs.berg, bergs.TABLE),
    "ice-hummock": bergs.ice_hummock,
    "igloo": igloos.igloo,
    "polar-bear": wildlife.polar_bear,
    "seal": wildlife.seal,
    "pole-marker": pole.pole_marker,
}
