"""The scenery of the shipped tracks: a package for each place, whose `MODELS` makes each of its kinds."""

import importlib
import pkgutil

from art.scenery.kit import Makers

MODELS: Makers = {
    f"places/{kind}": make
    for place in pkgutil.iter_modules(__path__)
    if place.ispkg
    for kind, make in importlib.import_module(f"{__name__}.{place.name}").MODELS.items()
}
