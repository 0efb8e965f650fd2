"""What the editor asks of its workers. Each takes a spec and returns something that can be pickled."""

import contextlib
import random
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from game.editor.editing.film import Film, film_race
from game.editor.editing.items import PIECE_TABLES, Ref, item
from game.errors import UserError
from game.text import tr
from game.track import Track
from game.track.misfits import SPREAD_THEM, heaps
from game.track.schema import Group, TrackSpec
from game.workshop.check import check, draft_track
from game.workshop.checks.assets import asset_problems
from game.workshop.checks.forks import lopsided_forks
from game.workshop.crossings import Crossings, Share, crossings, shares
from game.workshop.making.flavours import FLAVOURS
from game.workshop.making.furnish import furnished
from game.workshop.problems import Problem
from game.workshop.routing import Routing, route
from game.workshop.sections import file_indices
from game.workshop.trial_race import TrialRace, Trouble


class Review(NamedTuple):
    spec: TrackSpec
    problems: list[Problem]
    paths: dict[Ref, Crossings]
    shares: dict[str, Share]


class RivalRun(NamedTuple):
    spec: TrackSpec
    lines: list[tuple[Group, list[tuple[float, float, int]]]]  # each rival's group; its distances, offsets and ways
    trouble: list[Trouble]
    problems: list[Problem]
    film: Film


def review(spec: TrackSpec, folder: Path | None = None) -> Review:
    track = None
    with contextlib.suppress(UserError):  # the check says why
        track = Track(spec, tr("draft"), strict=False, folder=folder)
    problems = check(spec, track) + asset_problems(spec, folder)
    if track is None:
        return Review(spec, problems, {}, {})
    paths = {}
    for point, row in enumerate(file_indices(spec)):
        for number, path in enumerate(spec.decisions[row].paths):
            paths[Ref("decisions", row, number)] = crossings(track, point, path)
    return Review(spec, problems, paths, shares(track) if spec.decisions else {})


def run_rivals(spec: TrackSpec, seed: int) -> RivalRun:
    """The check's faultless lap finds what is the track's doing, and a real race is filmed for scrubbing."""
    for _, cause in heaps(spec):
        raise UserError(f"{cause} {SPREAD_THEM()}")
    trial = TrialRace(draft_track(spec))
    lines = [(trial.groups[rider], line) for rider, line in trial.lines.items()]
    problems = [*trial.problems(), *lopsided_forks(trial.track)]
    return RivalRun(spec, lines, trial.trouble, problems, film_race(trial.track, seed))


def furnish(spec: TrackSpec, seed: int) -> TrackSpec:
    chance = random.Random(seed)
    return furnished(draft_track(spec), chance.choice(FLAVOURS), chance)


def route_afresh(spec: TrackSpec) -> Routing:
    return route(replace(spec, decisions=()))


def routing_problems(routing: Routing) -> list[Problem]:
    """The router's notes on single decision points. The check itself reports the shares."""
    placed = ((note, note.point[0]) for note in routing.notes if note.point is not None)
    return [
        Problem("warning", ("decisions", row), routing.spec.decisions[row].at, 0.0, note.cause, note.mend)
        for note, row in placed
    ]


def culprit(spec: TrackSpec, problem: Problem) -> Ref | None:
    """The thing that a problem is about, if it is about one thing and that is still there."""
    rows = [step for step in problem.place if isinstance(step, int)]
    if not rows or problem.place[0] not in ("line", "branches", "decisions", *PIECE_TABLES):
        return None
    ref = Ref(str(problem.place[0]), *rows[:3])
    if ref.kind == "branch" and problem.place[-1] in ("leaves", "joins"):
        ref = ref.end(far=problem.place[-1] == "joins")
    try:
        item(spec, ref)
    except IndexError:
        return None
    return ref
