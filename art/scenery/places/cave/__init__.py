"""Crystal Cave: glowing crystals, dripstone, and what the ice has kept."""

from art.scenery.kit import Makers
from art.scenery.places.cave import crystals, dripstone
from art.scenery.places.cave.falls import frozen_falls
from art.scenery.places.cave.geode import geode
from art.scenery.places.cave.mammoth import mammoth

MODELS: Makers = {
    **crystals.MODELS,
    **dripstone.MODELS,
    "frozen-falls": frozen_falls,
    "geode": geode,
    "frozen-mammoth": mammoth,
}
