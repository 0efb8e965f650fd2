"""Bends: how fast each can be taken, and when to powerslide."""

from functools import lru_cache
from math import inf, sqrt, tan

from game.sim import TICK, Race, Rider
from game.track import Track, Way

_BRAKING_SHARE = 0.7
_SLIDING_GAIN = 1.3  # on a slippery patch a driver counts on this multiple of its grip
_GRIP_BY_A_DROP = 0.8
_GRIP_IN_A_SLIDE = 0.85  # the share of it that a driver counts on
_WORTH_A_SLIDE, _NO_LONGER = 10.0, 7.0  # sideways m/s²
_SHORTEST_BEND = 0.55  # seconds
_SURE_OF_IT = 0.08  # held for this much longer than the burst needs


def bend_speeds(race: Race, rider: Rider, way: Way, sliding: bool) -> list[float]:
    """For each row, the fastest speed at pace 1 from which the bends ahead can still be taken."""
    tuning, build = race.tuning, rider.build
    grip = (build.slide_grip * _GRIP_IN_A_SLIDE if sliding else build.grip) * tuning.rivals.corner_grip
    shares = ((kind, surface.under(build).grip) for kind, surface in tuning.surfaces.items())
    slippery = tuple((kind, share) for kind, share in shares if share * _SLIDING_GAIN < 1)
    known, terms = _known_for(race.track), (way.number, grip, tuning.riding.gravity, tuning.drive.brake, slippery)
    if terms not in known:
        known[terms] = _bend_speeds(way, *terms[1:])
    return known[terms]


@lru_cache(maxsize=2)
def _known_for(track: Track) -> dict[object, list[float]]:
    return {}


def _bend_speeds(
    track: Way, grip: float, gravity: float, brake: float, slippery: tuple[tuple[str, float], ...]
) -> list[float]:
    limits, grips = [], dict(slippery)
    for row, bank in zip(track.rows, track.banks, strict=True):
        shares = (
            grips[kind] * _SLIDING_GAIN for left, right, kind in row.surfaces if kind in grips and left < 0 < right
        )
        hold = grip * min(shares, default=1) * (_GRIP_BY_A_DROP if row.drops else 1) + gravity * abs(tan(bank))
        limits.append(sqrt(hold / max(abs(row.curvature), 1e-4)))
    room = 2 * brake * _BRAKING_SHARE * track.line.step
    following = inf
    for _ in range(2 if track.closed else 1):
        for index in reversed(range(len(limits))):
            following = limits[index] = min(limits[index], sqrt(following**2 + room * track.rows[index].scale))
    return limits


class Slider:
    """Holds a slide through a bend, and lets it go for the burst as soon as that is whole."""

    def __init__(self, race: Race, rider: Rider) -> None:
        self._race = race
        self._rider = rider
        self._since: int | None = None

    def slides(self, ahead: float = 0.0, late: float = 0.0) -> bool:
        """Whether to be sliding `ahead` seconds from now, for a driver who lets go `late`."""
        race, rider = self._race, self._rider
        if self._since is None:
            if self._pull(ahead + 0.1) > _WORTH_A_SLIDE and self._pull(ahead + _SHORTEST_BEND) > _NO_LONGER:
                self._since = race.tick
        else:
            held = (race.tick - self._since) * TICK * rider.pace
            if held > race.tuning.slide.long_time + _SURE_OF_IT + late or self._pull(ahead + 0.1) < _NO_LONGER:
                self._since = None
        return self._since is not None

    def _pull(self, seconds: float) -> float:
        body = self._rider.body
        speed = body.speed / self._rider.pace
        way = self._race.ways[body.way]
        return abs(way.row(body.distance + speed * seconds / way.row(body.distance).scale).curvature) * speed * speed
