"""Furnish the two ways of a fork as a real choice: one is a little quicker, and the other cools the engine."""

import random
from collections.abc import Callable
from typing import NamedTuple

from game.track import Branch, Track
from game.track.obstacles import ObstacleKind
from game.track.pieces import with_pieces
from game.track.schema import PickupSpec, SurfaceSpec, TrackSpec
from game.workshop.check import draft_track
from game.workshop.fork_times import fork_times
from game.workshop.making.choices import place_choice
from game.workshop.making.fork_sites import ForkKind
from game.workshop.making.jump_sites import RISKY, place_leap
from game.workshop.making.site import Site, bridges_of, name_of, taken
from game.workshop.ways import track_of

_OFF_THE_MOUTH = 6.0
_TO_THE_CHOICE, _PAST_THE_CHOICE = 20.0, 14.0
_LEAST_TOLL, _LONGEST_TOLL = 8.0, 70.0  # metres of deep snow
_METRES_PER_SECOND = 26.0  # of it, for each second that it costs
_TIMINGS = 3
_TIMED_BY = "casual"
# The seconds that the way with no wreath should gain, and by how much it may miss that.
_WORTH_A_WREATH, _LEEWAY = 0.5, 0.4


class _Way(NamedTuple):
    site: Site
    clear_from: float  # where its toll may start


def furnished_fork(
    track: Track,
    kind: ForkKind,
    number: int,
    chance: random.Random,
    hard: ObstacleKind,
    cooling: bool,
    fill: Callable[[Site, float], float | None] | None = None,
) -> TrackSpec | None:
    """None if a leap doesn't fit. A leap's choice must follow the join, so that every group can go either way."""
    branch, bridges = track.branches[number - 1], bridges_of(track)
    start, end = float(round(branch.parts + _OFF_THE_MOUTH)), branch.meets - _OFF_THE_MOUTH
    main, own = (Site(way, start, end, chance, bridges) for way in (track, branch))
    scenic = own if kind == "high road" else main
    ways = []
    for site in (own, main):
        at = float(round(min(site.after(_clear_from(site), _TO_THE_CHOICE), end)))
        reached: float | None = site.after(at, _PAST_THE_CHOICE)
        if kind != "leap":
            place_choice(site, at, hard, cooling and site is scenic)
        elif site is own:
            reached = place_leap(own, own.after(start, 6), round(end - start), RISKY)
        elif cooling:
            main.add(PickupSpec("wreath", at, -3.0 * branch.side))
        if reached is None:
            return None
        if fill and site is scenic:
            site.end -= 2 * _LEAST_TOLL
            reached = fill(site, reached + 6) or reached
            site.end = end
        ways.append(_Way(site, reached))
    spec = with_pieces(track.spec, own.pieces + main.pieces)
    return _priced(spec, branch, ways[0], ways[1], _WORTH_A_WREATH * cooling * (-1 if scenic is own else 1))


def _clear_from(site: Site) -> float:
    """Past all that the stretch has already."""
    ends = [end for start, end in taken(site.way) if start < site.end]
    ends += [
        thing.distance
        for thing in track_of(site.way).obstacles
        if thing.way == site.way.number and thing.distance < site.end
    ]
    return max([site.start, *ends])


def _priced(spec: TrackSpec, branch: Branch, own: _Way, main: _Way, wanted: float) -> TrackSpec:
    """With as much deep snow at the end of the quicker way as leaves the branch the `wanted` gain."""
    tried: list[tuple[float, TrackSpec]] = []
    toll = 0.0  # metres on the branch; or on the main line, if negative
    for _ in range(_TIMINGS):
        priced = with_pieces(spec, _toll(own if toll > 0 else main, abs(toll)))
        miss = fork_times(draft_track(priced), branch.number, (_TIMED_BY,)).gains[_TIMED_BY] - wanted
        if any(priced == other for _, other in tried) or abs(miss) < _LEEWAY:
            return priced
        tried.append((abs(miss), priced))
        toll += min(max(miss * _METRES_PER_SECOND, -_LONGEST_TOLL), _LONGEST_TOLL)
    return min(tried, key=lambda attempt: attempt[0])[1]


def _toll(way: _Way, metres: float) -> list[SurfaceSpec]:
    site = way.site
    room = (site.end - way.clear_from) * site.way.row(site.end - 20).scale
    if (length := float(round(min(metres, room, _LONGEST_TOLL)))) < _LEAST_TOLL / 2:
        return []
    return [SurfaceSpec("deep-snow", float(int(site.after(site.end, -length))), length, branch=name_of(site.way))]
