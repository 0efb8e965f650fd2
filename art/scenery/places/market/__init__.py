"""Lantern Lane: an old town's Christmas market at dusk."""

from art.scenery.kit import Makers
from art.scenery.places.market import fairground, houses, lanterns, stalls, town_gate

MODELS: Makers = houses.MODELS | lanterns.MODELS | stalls.MODELS | fairground.MODELS | town_gate.MODELS
