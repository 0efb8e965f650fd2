"""Tinsel Valley's trees and trimmings."""

from functools import partial

from art.scenery.kit import Makers
from art.scenery.places.tinsel import baubles, garlands, trees

MODELS: Makers = {
    "bauble-tunnel": baubles.bauble_tunnel,
    "great-wreath": garlands.great_wreath,
    "tinsel-tree": partial(trees.trimmed_tree, trees.GOLDEN),
    "silver-tree": partial(trees.trimmed_tree, trees.SILVERY),
    "giant-bauble": baubles.giant_bauble,
    "fallen-baubles": baubles.fallen_baubles,
    "fairy-lights": baubles.fairy_lights,
    "tinsel-garland": garlands.tinsel_garland,
}
