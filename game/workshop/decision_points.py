"""Where the router puts decision points: before each fork, and before each choice of a pickup or a hard obstacle."""

from bisect import bisect_left
from itertools import pairwise

from game.track import Branch, Track
from game.workshop.offers import USUAL_ENTRIES, Offers
from game.workshop.sections import section_between, things_on

# Room that a decision point leaves after the last thing before it, and before the first after it.
_ROOM_BEHIND, LEAST_ROOM_AHEAD, _ROOM_AHEAD = 12.0, 26.0, 50.0
_LONG_BEFORE_A_FORK = 150.0
_PLAIN_SPACING = 200.0
_MOST_POINTS = 500


def placed_points(track: Track) -> list[float]:
    """As many as leave each with a pickup and a hard obstacle that riders can choose between, and one fork at most."""
    places = [thing.distance for thing in things_on(track) if thing.role != "easy" and thing.distance < track.length]
    forks = _fork_points(track)
    if not places:
        count = max(round(track.length / _PLAIN_SPACING), 1)
        plain = (float(round(5 + index * track.length / count)) for index in range(count))
        return sorted([*forks, *(at for at in plain if _clear_of(forks, at))])
    cuts = [(max(behind + _ROOM_BEHIND, ahead - _ROOM_AHEAD), ahead) for behind, ahead in pairwise(places)]
    roomy = (at for cut, ahead in cuts if ahead - (at := float(round(cut))) >= LEAST_ROOM_AHEAD)
    first = float(round(max(places[0] - _ROOM_AHEAD, 0.0)))
    starts, forking = [min([*forks, *[first][: _clear_of(forks, first)]])], set()
    for cut in sorted([*forks, *(at for at in roomy if _clear_of(forks, at))]):
        if cut > starts[-1] and (_offers_both(track, starts[-1], cut) or (cut in forks and starts[-1] in forking)):
            starts.append(cut)
        elif cut in forks and len(starts) > 1:
            starts[-1] = cut  # what little lay before it goes to the section before that
        if cut in forks:
            forking.add(starts[-1])
    if len(starts) > 1 and not forking.issuperset(starts[-2:]) and not _offers_both(track, starts[-1], track.length):
        starts.pop()
    return starts[:_MOST_POINTS]


def points_for_forks(track: Track, has_own_paths: list[bool]) -> list[float]:
    """Those that a track lacks. A path takes one branch at most, so each fork needs a point that no other shares."""
    starts, added = [decision.distance for decision in track.decisions], []
    for at, branch in _fork_points(track).items():
        point = bisect_left(starts, branch.leaves) - 1
        shared = point < 0 or any(starts[point] < other.joins <= branch.leaves for other in track.branches)
        if shared:
            added.append(at)
        elif starts[point] < branch.leaves - _LONG_BEFORE_A_FORK and not has_own_paths[point]:
            end = [*starts, track.length][point + 1]
            added += [at] * (_offers_both(track, starts[point], at) and _offers_both(track, at, end))
    return [at for at in added if at not in starts][: _MOST_POINTS - len(starts)]


def _fork_points(track: Track) -> dict[float, Branch]:
    points, joined = {}, 0.0
    for branch in sorted(track.branches, key=lambda branch: branch.leaves):
        points[float(round(max(branch.leaves - _ROOM_AHEAD, joined)))] = branch
        joined = branch.joins + 0.5
    return points


def _clear_of(forks: dict[float, Branch], at: float) -> bool:
    return not any(point - LEAST_ROOM_AHEAD < at <= branch.joins for point, branch in forks.items())


def _offers_both(track: Track, start: float, end: float) -> bool:
    section = section_between(track, start, end)
    if not (section.targets("pickup") and section.targets("hard")):
        return False
    offers = Offers(section, USUAL_ENTRIES)
    return offers.is_sure_of("best", "reward") and offers.is_sure_of("worst", "hazard")
