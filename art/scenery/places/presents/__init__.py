"""Ribbon Bow: giant wrapped presents, and what they were wrapped with."""

from art.scenery.kit import Makers
from art.scenery.places.presents import gifts, ribbons
from art.scenery.places.presents.scissors import scissors
from art.scenery.places.presents.spool import spool

MODELS: Makers = {**gifts.MODELS, **ribbons.MODELS, "gold-scissors": scissors, "ribbon-spool": spool}
