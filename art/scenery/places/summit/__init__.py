"""Summit Run: high peaks, the cable car that serves them, and what floats over the valley."""

from art.scenery.kit import Makers
from art.scenery.places.summit import aloft, cable_car, crags
from art.scenery.places.summit.cross import piste_flag, summit_cross

MODELS: Makers = {
    **crags.MODELS,
    **cable_car.MODELS,
    **aloft.MODELS,
    "summit-cross": summit_cross,
    "piste-flag": piste_flag,
}
