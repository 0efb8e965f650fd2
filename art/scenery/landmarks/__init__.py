"""The big things that a designer can place. Each faces +Y, and reaches below the ground to stand on a slope."""

from art.scenery.kit import Makers
from art.scenery.landmarks.candy_arch import candy_arch
from art.scenery.landmarks.clock_tower import clock_tower
from art.scenery.landmarks.giant_snowman import giant_snowman
from art.scenery.landmarks.gingerbread_house import gingerbread_house
from art.scenery.landmarks.great_tree import great_tree
from art.scenery.landmarks.ice_castle import ice_castle
from art.scenery.landmarks.windmill import windmill

MODELS: Makers = {
    f"landmarks/{make.__name__.replace('_', '-')}": make
    for make in (great_tree, clock_tower, gingerbread_house, giant_snowman, windmill, ice_castle, candy_arch)
}
