"""Chimney Hop: the roofs of a sleeping town, and what stands on them."""

from art.scenery.kit import Makers
from art.scenery.places.rooftops import chimneys, houses
from art.scenery.places.rooftops.belfry import belfry
from art.scenery.places.rooftops.observatory import observatory
from art.scenery.places.rooftops.santa import stuck_santa

MODELS: Makers = {
    **houses.MODELS,
    **chimneys.MODELS,
    "belfry": belfry,
    "observatory": observatory,
    "stuck-santa": stuck_santa,
}
