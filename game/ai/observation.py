"""What a bot sees, by name and as one array. The names and their order are public: see docs/bots.md."""

from collections.abc import Sequence
from itertools import chain
from math import pi
from typing import Annotated, Any, NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from game.errors import UserError

Observation = NDArray[np.float32]

RANGE = 100.0
ROAD_POINTS = (0.0, 4.0, 9.0, 15.0, 22.0, 30.0, 40.0, 55.0, 75.0, RANGE)  # metres ahead

# Each with the value that is 1 in the array.
Along = Annotated[float, RANGE]
Across = Annotated[float, 20.0]
Height = Annotated[float, 40.0]
Speed = Annotated[float, 60.0]
Angle = Annotated[float, pi]
Spin = Annotated[float, 10.0]
Bend = Annotated[float, 0.2]
Seconds = Annotated[float, 5.0]
Share = Annotated[float, 1.0]
Chain = Annotated[float, 10.0]
Place = Annotated[float, 60.0]


class Own(NamedTuple):
    speed: Speed
    drift: Speed
    climb: Speed
    offset: Across
    height: Height
    heading: Angle
    pitch: Angle
    pitch_rate: Spin
    roll: Angle
    heat: Share
    overheated: bool
    turbo: bool
    airborne: bool
    in_trick: bool
    sliding: bool
    down: bool
    slide_charge: Seconds
    boost: Seconds
    rough: Seconds
    wobble: Seconds
    shield: Seconds
    chain: Chain
    lands_in: Seconds
    landing_ahead: Along
    landing_error: Angle
    has_bauble: bool
    has_star: bool
    has_ice: bool
    has_cane: bool
    threat: Share
    place: Place
    progress: Share
    on_branch: bool
    fork_ahead: Along
    fork_side: Share


class Road(NamedTuple):
    bend: Bend
    slope: Angle
    rise: Height
    half_width: Across
    drop_left: bool
    drop_right: bool


class Ramp(NamedTuple):
    ahead: Along
    end: Along
    across: Across
    width: Across
    height: Height
    lip: Along
    crest: Along
    jump: bool


class Patch(NamedTuple):
    ahead: Along
    end: Along
    across: Across
    width: Across
    deep_snow: bool
    ice: bool
    slush: bool
    gap: bool
    belt_along: Speed
    belt_across: Speed


class Hazard(NamedTuple):
    ahead: Along
    across: Across
    width: Across
    hard: bool
    ice: bool
    bauble: bool
    moving: bool
    warning: bool
    speed_along: Speed
    speed_across: Speed


class Pickup(NamedTuple):
    ahead: Along
    across: Across
    cane: bool
    wreath: bool
    gift: bool
    height: Height


class Neighbour(NamedTuple):
    ahead: Along
    across: Across
    above: Height
    speed: Speed
    down: bool
    warning: bool
    striking: bool


class Sight(NamedTuple):
    """The lists are nearest first."""

    own: Own
    road: Sequence[Road]
    ramps: Sequence[Ramp]
    patches: Sequence[Patch]
    hazards: Sequence[Hazard]
    pickups: Sequence[Pickup]
    riders: Sequence[Neighbour]


# The kind of each of a sight's later lists, and how many of it the array has room for.
SLOTS: dict[Any, int] = {Ramp: 2, Patch: 3, Hazard: 4, Pickup: 3, Neighbour: 4}


def _scales(kind: type) -> list[float]:
    return [1.0 if hint is bool else hint.__metadata__[0] for hint in kind.__annotations__.values()]


_SCALES = np.array(
    _scales(Own)
    + _scales(Road) * len(ROAD_POINTS)
    + [scale for kind, room in SLOTS.items() for scale in [1.0, *_scales(kind)] * room]
)
OBSERVATION_SIZE = len(_SCALES)


def observation_of(sight: Sight) -> Observation:
    own, road, *lists = sight
    values: list[float] = [*own, *chain.from_iterable(road)]
    for things, (kind, room) in zip(lists, SLOTS.items(), strict=True):
        for thing in things:
            values += (1.0, *thing)
        values += [0.0] * ((room - len(things)) * (len(kind._fields) + 1))
    scaled: Observation = np.minimum(np.maximum(np.array(values, float) / _SCALES, -1.0), 1.0, dtype=np.float32)
    return scaled


def read_observation(observation: ArrayLike) -> Sight:
    """An observation by name, in metres, seconds and radians."""
    if np.shape(observation) != _SCALES.shape:
        raise UserError(
            f"An observation is {OBSERVATION_SIZE} numbers, but this has the shape {np.shape(observation)}."
        )
    values = iter((np.asarray(observation) * _SCALES).round(4).tolist())

    def take(kind: Any) -> Any:
        return kind(*(bool(next(values)) if hint is bool else next(values) for hint in kind.__annotations__.values()))

    own, road = take(Own), [take(Road) for _ in ROAD_POINTS]
    slots = [[(next(values), take(kind)) for _ in range(room)] for kind, room in SLOTS.items()]
    return Sight(own, road, *([thing for filled, thing in each if filled] for each in slots))
