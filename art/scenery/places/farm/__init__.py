"""First Frost's reindeer farm."""

from functools import partial

from art.scenery.kit import Makers
from art.scenery.places.farm import barns, herd, orchard, yard
from art.scenery.places.farm.straw_reindeer import straw_reindeer

MODELS: Makers = {
    "red-barn": barns.red_barn,
    "straw-reindeer": straw_reindeer,
    "stable": barns.stable,
    "silo": yard.silo,
    "farm-gate": yard.farm_gate,
    "tractor": yard.tractor,
    "round-bale": yard.round_bale,
    "haystack": yard.haystack,
    "reindeer": partial(herd.reindeer, grazing=False),
    "grazing-reindeer": partial(herd.reindeer, grazing=True),
    "apple-tree": partial(orchard.apple_tree, "#F2B632", "#C9701E"),
    "russet-tree": partial(orchard.apple_tree, "#F0823A", "#A8402A"),
}
