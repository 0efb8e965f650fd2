"""The last steps, which generated and imported tracks share."""

import random

from msgspec.structs import replace

from game.track.schema import FORMAT_VERSION, TrackSpec
from game.workshop.check import draft_track
from game.workshop.making.controls import control_points
from game.workshop.making.curve import Curve
from game.workshop.making.flavours import Flavour, rounds_of
from game.workshop.making.furnish import furnished
from game.workshop.making.heights import bridged, tamed
from game.workshop.making.widths import held_to_its_bends, varied
from game.workshop.routing import route

_RACE_LENGTH = 3700.0
_MOST_LAPS = 5


def raceable(curve: Curve, seed: int, flavour: Flavour, chance: random.Random, own_widths: bool = False) -> TrackSpec:
    """Bridge, furnish and route a relaxed curve."""
    curve = held_to_its_bends(curve) if own_widths else varied(curve, chance, flavour.widths * rounds_of(curve.length))
    line = control_points(bridged(tamed(curve)), flavour.bank)
    spec = TrackSpec(FORMAT_VERSION, line, theme=chance.choice(flavour.themes), seed=seed)
    if curve.closed:
        spec = replace(spec, laps=min(max(round(_RACE_LENGTH / curve.length), 1), _MOST_LAPS))
    else:
        spec = replace(spec, shape="point-to-point")
    return route(furnished(draft_track(spec), flavour, chance)).spec
