"""Drummer Boy: the toy soldiers' parade ground."""

from art.scenery.kit import Makers
from art.scenery.places.parade import fort, giants, regalia, soldiers

MODELS: Makers = fort.MODELS | giants.MODELS | regalia.MODELS | soldiers.MODELS
