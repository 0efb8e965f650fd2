"""Which way a rider is on, where a branch shares the snow with the main line."""

from game.sim import events
from game.sim.rider import Body, Rider
from game.sim.state import RaceState
from game.track import Branch, Track

MAIN_LINE_SHARE = 1.0  # metres past the middle that still lead along the main line, so that a branch is a choice
_UNDECIDED = 0.15  # to each side of the divide, within which a rider stays on their way
_WELL_ON = 0.3


def spread(track: Track, branch: Branch, distance: float) -> float:
    """How far the branch's centre line has moved out from the main line's, at a fork."""
    if not branch.spans(distance):
        return 0.0
    x, y, _ = branch.point(distance, 0.0)
    return branch.side * track.locate(x, y, distance)[1]


def follow(race: RaceState, rider: Rider, branch: Branch, before: float) -> None:
    """In or near one of its mouths. At the fork a rider is on the way whose side they keep to."""
    track, body = race.track, rider.body
    if not branch.spans(body.distance):
        body.way = 0
        return
    own, other = (branch, track) if body.way else (track, branch)
    distance, offset, row = other.locate(body.x, body.y, body.distance)
    own_room, other_room = own.half_width(body.distance) - abs(body.offset), row.half_width - abs(offset)
    crosses = own_room < 0 and other_room > own_room
    if not crosses and other_room > _WELL_ON and track.on_the_lap(body.distance) < branch.parts:
        crosses = _past_the_divide(body, branch, offset)
    if crosses:
        # The two ways' distances differ a little away from the divide, which must not show in the places.
        rider.progress.slack += body.distance - distance
        body.way, body.distance, body.offset = other.number, distance, offset
    if body.way and track.gap(before, branch.parts) > 0 >= track.gap(body.distance, branch.parts):
        race.events.append(events.TookBranch(race.tick, rider.id, branch.name))


def _past_the_divide(body: Body, branch: Branch, other_offset: float) -> bool:
    apart = abs(body.offset - other_offset)
    toward = branch.side * (body.offset + other_offset) / 2 - max(MAIN_LINE_SHARE - apart / 8, 0.0)
    return toward < -_UNDECIDED if body.way else toward > _UNDECIDED
