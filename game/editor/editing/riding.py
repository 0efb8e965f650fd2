"""A test ride: one rider, set down anywhere on the track as it is now."""

from game.editor.editing.placing import on_track
from game.modes import RaceSetup, Session
from game.sim import TICK_RATE
from game.text import tr
from game.track import Track
from game.track.schema import TrackSpec

_COUNTDOWN_TICKS = TICK_RATE  # only "Set" and "Go"
_SHORTEST_RIDE = 30.0
_CLEAR_OF_OBSTACLES = 3.0


def ride_from(spec: TrackSpec, place: tuple[float, float] | None, vehicle: str) -> Session:
    """With no place, from the grid. Raises UserError for a track that the game would refuse."""
    track = Track(spec, tr("test ride"))
    session = Session(RaceSetup(track, mode="trial", vehicle=vehicle))
    while session.race.tick < -_COUNTDOWN_TICKS:
        session.step()
    if place is not None and session.player is not None:
        at, offset = on_track(spec, *place)
        if not track.closed or track.laps == 1:
            at = min(at, track.length - _SHORTEST_RIDE)
        for obstacle in sorted(track.obstacles, key=lambda obstacle: -obstacle.distance):
            if max(abs(obstacle.distance - at), abs(obstacle.offset - offset)) < _CLEAR_OF_OBSTACLES:
                at = obstacle.distance - 2 * _CLEAR_OF_OBSTACLES
        room = track.half_width(at) - 2
        session.place(session.player, at, min(max(offset, -room), room))
    return session
