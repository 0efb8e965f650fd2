"""How the vehicles compare, worked out from the tuning, for the bars that a player chooses by."""

from math import sqrt

from game.sim.heat import top_speed
from game.sim.rider import VEHICLES
from game.sim.tuning import Tuning, Vehicle
from game.sim.tuning_file import default_tuning

LEAST = 0.25


def ratings(vehicle: str) -> dict[str, float]:
    """Each is in proportion between LEAST, for the vehicle that has the least of it, and 1."""
    tuning = default_tuning()
    measured = {name: _measures(tuning.vehicles[name], tuning) for name in VEHICLES}

    def rated(key: str) -> float:
        values = [each[key] for each in measured.values()]
        return LEAST + (1 - LEAST) * (measured[vehicle][key] - min(values)) / (max(values) - min(values))

    return {key: rated(key) for key in measured[vehicle]}


def _measures(build: Vehicle, tuning: Tuning) -> dict[str, float]:
    wading = tuning.riding.drag * tuning.surfaces["deep-snow"].under(build).drag
    return {
        "speed": top_speed(tuning.drive.turbo, build, tuning),
        "pick-up": build.force / build.mass,
        "grip": build.grip,
        "flight": build.air_lean / (1 - build.buoyancy),  # how far the nose can be turned in one jump
        "weight": build.mass,
        "deep-snow": sqrt(build.force / (build.resistance + wading)),
        "cooling": build.turbo,
    }
