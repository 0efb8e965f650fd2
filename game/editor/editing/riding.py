"""A test ride: one rider, set down anywhere on the track as it is now."""

from pathlib import Path

from game.modes import RaceSetup, Session
from game.sim import TICK_RATE
from game.text import tr
from game.track import Track
from game.track.schema import TrackSpec

_COUNTDOWN_TICKS = TICK_RATE  # only "Set" and "Go"
_SHORTEST_RIDE = 30.0
_CLEAR_OF_OBSTACLES = 3.0
_RUN_UP = 70.0  # metres before a gap, for a ride that would start in it


def ride_from(
    spec: TrackSpec, place: tuple[float, float] | None, vehicle: str, way: int = 0, folder: Path | None = None
) -> Session:
    """With no place, from the grid. Raises UserError for a track that the game would refuse."""
    track = Track(spec, tr("test ride"), folder=folder)
    session = Session(RaceSetup(track, mode="trial", vehicle=vehicle))
    while session.race.tick < -_COUNTDOWN_TICKS:
        session.step()
    if place is not None and session.player is not None:
        at, offset = max(place[0], 0.0), place[1]
        if not track.closed or track.laps == 1:
            at = min(at, track.length - _SHORTEST_RIDE)
        lap = track.way(way)
        for gap in sorted(track.gaps, key=lambda gap: -gap.start):
            if lap.has(gap.way, gap.start) and gap.start - _CLEAR_OF_OBSTACLES < at < gap.end + _CLEAR_OF_OBSTACLES:
                at = gap.start - _RUN_UP
        for obstacle in sorted(track.obstacles, key=lambda obstacle: -obstacle.distance):
            clear, away = _CLEAR_OF_OBSTACLES * obstacle.size, (obstacle.distance - at, obstacle.offset - offset)
            if lap.has(obstacle.way, obstacle.distance) and max(map(abs, away)) < clear:
                at = obstacle.distance - 2 * clear
        room = lap.half_width(at) - 2
        session.place(session.player, at, min(max(offset, -room), room), way=lap.owner_of(at).number)
    return session
