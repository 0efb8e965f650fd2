"""Where riders start: on the grid behind the line or, for the Stampede's rivals, in packs along the track."""

import random
from collections.abc import Sequence

from game.sim.rider import LENGTH, Rider
from game.sim.tuning import Stampede
from game.track import Track

# The grid is not in the tuning, as every track is checked for room for it.
_GRID_LANE = 2.8
_GRID_ROW = 4.2
_TIGHT_LANE, _TIGHT_ROW = 2.0, 3.6
_RAIL_ROOM = 1.2
_RUN_UP = 70.0  # that a gap needs, from a standing start
_PACK_ABREAST = 3
_FIRST_PACK = 0.3  # of the gap between packs, past the line
_FURTHEST_PACK = 0.6  # of a lap
_LONGEST_FIELD = 0.8  # of a lap, once each row has been moved on to clear ground
_FURTHEST_SEARCH = 200


def grid_place(track: Track, slot: int, riders: int) -> tuple[float, float]:
    """Distance and offset of a grid slot, counted from the front."""
    room = _room_on_the_grid(track)
    abreast = min(riders, 3 if riders <= 12 else max(int(2 * room / _GRID_LANE) + 1, 4))
    row, column = divmod(slot, abreast)
    lane = 3.6 if riders <= 12 else _GRID_LANE
    return -3.0 - row * _GRID_ROW - column * 0.6, _across(column, abreast, lane, room)


def _room_on_the_grid(track: Track) -> float:
    return min(track.half_width(-distance) for distance in range(0, 70, 5)) - _RAIL_ROOM


def _across(column: int, abreast: int, lane: float, room: float) -> float:
    """The lanes close up on a narrow track."""
    return (column - (abreast - 1) / 2) * min(lane, 2 * room / max(abreast - 1, 1))


def starting_grid(track: Track, rivals: int, players: int) -> list[tuple[float, float]]:
    """Everyone's place, the rivals' first. Several players share a level row of their own."""
    places = [grid_place(track, slot, rivals + players) for slot in range(rivals + players)]
    if players > 1:
        level = min((distance - _GRID_ROW for distance, _ in places[:rivals]), default=places[0][0])
        places[rivals:] = [
            (level, _across(column, players, _GRID_LANE, _room_on_the_grid(track))) for column in range(players)
        ]
    return places


def tight_grid(track: Track, rivals: int, people: int) -> list[tuple[float, float]]:
    """Online: as few level rows as will hold them, the rivals' first. It is never longer than the fullest grid."""
    room = _room_on_the_grid(track)
    widest = max(int(2 * room / _TIGHT_LANE) + 1, 4)
    rows = []
    for riders in (rivals, people):
        count = -(-riders // widest)
        rows += [len(range(row, riders, count)) for row in range(count)]
    return [
        (-3.0 - row * _TIGHT_ROW, _across(column, abreast, _GRID_LANE, room))
        for row, abreast in enumerate(rows)
        for column in range(abreast)
    ]


def by_lot(people: Sequence[Rider], seed: int) -> list[Rider]:
    """So that joining first is worth nothing."""
    return random.Random(f"lot {seed}").sample(people, len(people))


def packs(track: Track, rivals: int, laps: int, rules: Stampede) -> list[tuple[float, float]]:
    """The rivals' places, from the front. There are none on a track that is too short for them."""
    count = -(-rivals // rules.pack_size)
    spacing = min(rules.head_start * laps, _FURTHEST_PACK) * track.length / max(count, 1)
    places: list[tuple[float, float]] = []
    distance = 0.0
    for pack in range(count):
        distance = max(distance, (pack + _FIRST_PACK) * spacing)
        size = rules.pack_size if pack else rivals - (count - 1) * rules.pack_size
        for first in range(0, size, _PACK_ABREAST):
            distance = _clear_row(track, distance)
            abreast = min(size - first, _PACK_ABREAST)
            room = track.half_width(distance) - _RAIL_ROOM
            places += [(distance + column * 0.6, _across(column, abreast, 3.6, room)) for column in range(abreast)]
            distance += _GRID_ROW + 1
    return places[::-1] if distance < _LONGEST_FIELD * track.length else []


def _clear_row(track: Track, distance: float) -> float:
    """The first place from here on, if there is one near, with no jump, hazard or obstacle on it."""
    taken = [(ramp.start - LENGTH, ramp.end) for ramp in track.ramps if ramp.lip is not None and not ramp.way]
    taken += [(o.distance - LENGTH - o.size, o.distance + LENGTH + o.size) for o in track.obstacles if not o.way]
    taken += [(gap.start - _RUN_UP, gap.end + LENGTH) for gap in track.gaps if not gap.way]
    taken += [(hazard.start - LENGTH, hazard.end + LENGTH) for hazard in track.hazards if not hazard.way]
    for ahead in range(_FURTHEST_SEARCH):
        at = distance + ahead
        if not any(start < at < end for start, end in taken):
            return at
    return distance
