"""Avalanche Pass: a road down a gorge of red rock."""

from functools import partial

from art.scenery.kit import Makers
from art.scenery.places.gorge import roadside, rocks
from art.scenery.places.gorge.hospice import hospice
from art.scenery.places.gorge.viaduct import viaduct

MODELS: Makers = {
    "viaduct": viaduct,
    "hospice": hospice,
    "rock-arch": rocks.rock_arch,
    "red-bluff": partial(rocks.formation, rocks.BLUFF),
    "red-butte": partial(rocks.formation, rocks.BUTTE),
    "hoodoo": partial(rocks.formation, rocks.HOODOOS),
    "red-rubble": rocks.red_rubble,
    "snow-rake": roadside.snow_rake,
    "avalanche-sign": roadside.avalanche_sign,
}
