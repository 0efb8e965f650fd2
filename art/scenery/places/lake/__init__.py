"""Mirror Lake: what stands on the ice, and what is frozen into it."""

from art.scenery.kit import Makers
from art.scenery.places.lake import bandstand, boathouse, boats, lighthouse, on_the_ice, ship

MODELS: Makers = boats.MODELS | on_the_ice.MODELS | bandstand.MODELS | boathouse.MODELS | lighthouse.MODELS
MODELS |= ship.MODELS
