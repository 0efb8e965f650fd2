"""Where riders start: on the grid behind the line or, for the Stampede's rivals, in packs along the track."""

from game.sim.rider import LENGTH
from game.sim.tuning import Stampede
from game.track import Track

# The grid is not in the tuning, as every track is checked for room for it.
_GRID_LANE = 2.8
_GRID_ROW = 4.2
_PACK_ABREAST = 3
_FIRST_PACK = 0.3  # of the gap between packs, past the line
_FURTHEST_PACK = 0.6  # of a lap
_LONGEST_FIELD = 0.8  # of a lap, once each row has been moved on to clear ground
_FURTHEST_SEARCH = 60


def grid_place(track: Track, slot: int, riders: int) -> tuple[float, float]:
    """Distance and offset of a grid slot, counted from the front."""
    narrowest = min(track.half_width(-distance) for distance in range(0, 70, 5))
    abreast = min(riders, 3 if riders <= 12 else int(2 * (narrowest - 1.2) / _GRID_LANE) + 1)
    row, column = divmod(slot, abreast)
    lane = 3.6 if riders <= 12 else _GRID_LANE
    return -3.0 - row * _GRID_ROW - column * 0.6, (column - (abreast - 1) / 2) * lane


def starting_grid(track: Track, rivals: int, players: int) -> list[tuple[float, float]]:
    """Everyone's place, the rivals' first. Several players share a level row of their own."""
    places = [grid_place(track, slot, rivals + players) for slot in range(rivals + players)]
    if players > 1:
        level = min((distance - _GRID_ROW for distance, _ in places[:rivals]), default=places[0][0])
        places[rivals:] = [(level, (column - (players - 1) / 2) * _GRID_LANE) for column in range(players)]
    return places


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
            places += [(distance + column * 0.6, (column - (abreast - 1) / 2) * 3.6) for column in range(abreast)]
            distance += _GRID_ROW + 1
    return places[::-1] if distance < _LONGEST_FIELD * track.length else []


def _clear_row(track: Track, distance: float) -> float:
    """The first place from here on, if there is one near, with no jump or obstacle on it."""
    for ahead in range(_FURTHEST_SEARCH):
        at = distance + ahead
        on_a_ramp = any(ramp.lip is not None and ramp.start - LENGTH < at < ramp.end for ramp in track.ramps)
        if not on_a_ramp and all(abs(obstacle.distance - at) > LENGTH + 1 for obstacle in track.obstacles):
            return at
    return distance
