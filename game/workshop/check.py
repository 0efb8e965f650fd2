"""Everything wrong with a track that can be found without racing it. Quick enough to run after each edit."""

from pathlib import Path

from game.datafile.mistakes import Mistakes
from game.text import tr
from game.track import Track
from game.track.misfits import misfits
from game.track.misplaced import branch_misfits, off_its_way
from game.track.schema import TrackSpec
from game.workshop.checks import assets, features, flights, forks, hazards, routes, shape
from game.workshop.checks.refusals import refusals
from game.workshop.overlaps import overlaps
from game.workshop.problems import Problem, count_errors


def draft_track(spec: TrackSpec, name: str = "", folder: Path | None = None) -> Track:
    """Build a track that the game might refuse. Raises UserError only if its line can't be drawn at all."""
    return Track(spec, name or tr("draft"), strict=False, folder=folder)


def check(spec: TrackSpec, track: Track | None = None, folder: Path | None = None) -> list[Problem]:
    """Errors first, each kind in order along the track. Pass the draft track if it is built already."""
    if problems := list(shape.undrawable(spec)):
        return problems
    try:
        track = track or draft_track(spec, folder=folder)
    except Mistakes as error:
        return refusals(spec, error.found)
    # Everything else is measured from the lines, so they must be sound first.
    if problems := [*shape.pile_ups(track), *refusals(spec, branch_misfits(spec, track.line, track.forks))]:
        return problems
    meetings = overlaps(track)
    problems = [
        *(problem for way in track.ways for problem in shape.bends_and_slopes(track, way)),
        *shape.clearances(track, meetings),
        *features.off_the_track(track),
        *refusals(spec, off_its_way(spec, track.line, track.forks)),
        *features.heaps(spec),
        *features.on_the_grid(track),
        *flights.bad_jumps(track, meetings),
        *flights.out_of_reach(track),
        *forks.bad_gaps(track),
        *forks.untaken_ways(track),
        *hazards.blocked_ways(track),
        *assets.scenery_on_the_deck(track),
        *features.too_many_coolers(track),
        *features.out_of_order(spec),
        *routes.bad_waypoints(track),
        *routes.missing_groups(spec),
        *routes.wrong_shares(track),
    ]
    if not count_errors(problems):  # so that what passes always loads
        problems += refusals(spec, misfits(spec, track.line, track.forks))
    return sorted(problems, key=lambda problem: (problem.severity, problem.distance is None, problem.distance or 0))
