"""What a driver rides on: it makes for a drum, and goes round open water unless a ramp leads over it."""

from collections.abc import Iterator
from typing import NamedTuple

from game.ai.assist import RAIL_MARGIN
from game.sim import Race, Rider
from game.sim.rider import HALF_WIDTH
from game.track import Hazard, Way
from game.track.drums import as_takeoff, is_vital, next_drum

_SEEN_SECONDS, _SEEN_METRES = 1.7, 25.0
_WELL_ON = 0.45  # of a drum's radius
_TEMPTING = 1.5  # metres beside one
_LANE, _BERTH = 0.5, 1.0
_CROSSING = 6.0  # m/s
_TAKEOFF_WITHIN, _JUMPABLE = 14.0, 32.0  # metres from a lip to the water, and to its far end


class _Pool(NamedTuple):
    ahead: float
    hazard: Hazard

    def meets(self, one: float, other: float, berth: float = _BERTH) -> bool:
        """Whether a move between these offsets comes this near it."""
        half = self.hazard.width / 2 + berth
        return min(one, other) < self.hazard.offset + half and max(one, other) > self.hazard.offset - half


def good_footing(race: Race, rider: Rider, way: Way, offset: float) -> float:
    """The nearest offset to this one that has it."""
    if race.track.drums:
        offset = on_the_drum(race, rider, way, offset)
    return _round_the_water(race, rider, way, offset) if race.track.cracks else offset


def drum_ahead(race: Race, rider: Rider, way: Way) -> Hazard | None:
    """The next that it will meet: not the one that it has just come off."""
    body = rider.body
    drum = next_drum(race.track, way, body.distance, _sight(rider))
    if drum is not None and rider.airborne and body.vz > 0 and way.gap(body.distance, drum.start) < 0:
        return next_drum(race.track, way, drum.distance, _sight(rider))
    return drum


def on_the_drum(race: Race, rider: Rider, way: Way, offset: float) -> float:
    if (drum := drum_ahead(race, rider, way)) is None:
        return offset
    radius = drum.width / 2
    if abs(offset - drum.offset) > radius + _TEMPTING and not is_vital(race.track, drum):
        return offset
    return min(max(offset, drum.offset - radius * _WELL_ON), drum.offset + radius * _WELL_ON)


def in_water(race: Race, rider: Rider, ahead: float) -> bool:
    """Whether it will be, this many metres on."""
    body, way = rider.body, race.ways[rider.body.way]
    pools = (crack for crack in race.track.cracks if crack.broken(race.time) and way.has(crack.way, crack.start))
    return any(pool.lies_under(body.distance + metres, body.offset) for pool in pools for metres in (0.0, ahead))


def _sight(rider: Rider) -> float:
    return max(rider.body.speed * _SEEN_SECONDS, _SEEN_METRES)


def _pools(race: Race, rider: Rider, way: Way) -> Iterator[_Pool]:
    """Those in sight that will be open by the time that it has passed them."""
    body, sight = rider.body, _sight(rider)
    scale = way.row(body.distance).scale
    for crack in race.track.cracks:
        ahead = way.gap(body.distance, crack.start) * scale
        near = -crack.length < ahead < sight and way.has(crack.way, crack.start)
        if near and crack.broken(race.time + (ahead + crack.length) / max(body.speed, 10.0)):
            yield _Pool(ahead, crack)


def _round_the_water(race: Race, rider: Rider, way: Way, offset: float) -> float:
    body, track = rider.body, race.track
    pools = sorted(_pools(race, rider, way), key=lambda pool: pool.ahead)
    if not any(pool.meets(offset, body.offset) for pool in pools):
        return offset
    room = min(way.half_width(body.distance), pools[0].hazard.rail) - RAIL_MARGIN
    leaps = [_lanes_over(race, way, pool.hazard) for pool in pools]
    in_sight = (o for o in track.obstacles if o.hard and 0 < way.gap(body.distance, o.distance) < _sight(rider))
    hard = [obstacle for obstacle in in_sight if way.has(obstacle.way, obstacle.distance)]

    def trouble(lane: float) -> tuple[list[int], bool, float]:
        """The nearest pool counts most."""
        wettings = []
        for pool, dry in zip(pools, leaps, strict=True):
            reach = _CROSSING * rider.pace * max(pool.ahead, 0.0) / max(body.speed, 1.0)
            arrival = body.offset + min(max(lane - body.offset, -reach), reach)
            over = any(left < lane < right and left < arrival < right for left, right in dry)
            wettings.append(0 if over else 2 * pool.meets(lane, arrival, 0.0) + pool.meets(lane, lane))
        blocked = any(abs(lane - obstacle.offset) < obstacle.width / 2 + _BERTH for obstacle in hard)
        return wettings, blocked, abs(lane - offset) + abs(lane - body.offset)

    count = int(room / _LANE)
    return min([offset, *(_LANE * step for step in range(-count, count + 1))], key=trouble)


def _lanes_over(race: Race, way: Way, pool: Hazard) -> list[tuple[float, float]]:
    """The left and right of each takeoff from which it is jumped."""
    return [
        (ramp.offset - ramp.width / 2 + 2 * HALF_WIDTH, ramp.offset + ramp.width / 2 - 2 * HALF_WIDTH)
        for ramp in (*race.track.ramps, *map(as_takeoff, race.track.drums))
        if ramp.lip is not None and way.has(ramp.way, ramp.start)
        if -2 < way.gap(ramp.lip, pool.start) < _TAKEOFF_WITHIN and way.gap(ramp.lip, pool.end) < _JUMPABLE
    ]
