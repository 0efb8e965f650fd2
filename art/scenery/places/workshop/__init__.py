"""Santa's Workshop: where the toys are made, wrapped and loaded."""

from art.scenery.kit import Makers
from art.scenery.places.workshop import furniture, machines, sleigh, supplies

MODELS: Makers = furniture.MODELS | machines.MODELS | sleigh.MODELS | supplies.MODELS
