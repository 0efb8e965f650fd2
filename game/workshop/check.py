"""Everything wrong with a track that can be found without racing it. Quick enough to run after each edit."""

from game.errors import UserError
from game.text import tr
from game.track import Track
from game.track.schema import TrackSpec
from game.workshop.checks import features, routes, shape
from game.workshop.overlaps import overlaps
from game.workshop.problems import Problem


def draft_track(spec: TrackSpec, name: str = "") -> Track:
    """Build a track that the game might refuse. Raises UserError only if its line can't be drawn at all."""
    return Track(spec, name or tr("draft"), strict=False)


def check(spec: TrackSpec, track: Track | None = None) -> list[Problem]:
    """Errors first, each kind in order along the track. Pass the draft track if it is built already."""
    if problems := list(shape.undrawable(spec)):
        return problems
    try:
        track = track or draft_track(spec)
    except UserError as error:
        cause = str(error).partition(": ")[2]
        return [Problem("error", ("line",), None, 0.0, cause[0].upper() + cause[1:], tr("Add, move or remove points."))]
    if problems := list(shape.pile_ups(track)):
        return problems
    meetings = overlaps(track)
    problems = [
        *shape.bends_and_slopes(track),
        *shape.clearances(track, meetings),
        *features.off_the_track(track),
        *features.heaps(spec),
        *features.on_the_grid(track),
        *features.bad_jumps(track, meetings),
        *features.too_many_coolers(track),
        *features.out_of_order(spec),
        *routes.bad_waypoints(track),
        *routes.missing_groups(spec),
        *routes.wrong_shares(track),
    ]
    return sorted(problems, key=lambda problem: (problem.severity, problem.distance is None, problem.distance or 0))
