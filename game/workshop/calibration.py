"""Give a track its difficulty speeds and medal times, and prove a made one by racing it."""

from collections.abc import Iterable
from itertools import islice

from msgspec.structs import replace

from game.errors import UserError
from game.lab.calibrate import calibrate
from game.text import tr
from game.track import Track
from game.track.schema import TrackSpec
from game.workshop.check import check
from game.workshop.problems import Problem, count_errors
from game.workshop.trial_race import full_check

_ATTEMPTS = 4


def calibrated(spec: TrackSpec, name: str = "") -> TrackSpec:
    speeds, medals = calibrate(Track(spec, name or tr("The track")))
    return replace(spec, speeds=speeds, medals=medals)


def proven(candidates: Iterable[TrackSpec]) -> tuple[TrackSpec, list[Problem]]:
    """The first that has no problem once it is calibrated, or else the best of a few, with its problems."""
    tried = []
    for spec in islice(candidates, _ATTEMPTS):
        tried.append(_tried(spec))
        if not tried[-1][1]:
            break
    return min(tried, key=lambda attempt: (count_errors(attempt[1]), len(attempt[1])))


def _tried(spec: TrackSpec) -> tuple[TrackSpec, list[Problem]]:
    if count_errors(problems := check(spec)):
        return spec, problems
    try:
        spec = calibrated(spec)
    except UserError:
        cause, mend = "Not every rider finishes it.", "Try another --seed."
        return spec, [*full_check(spec), Problem("error", ("speeds",), None, 0.0, cause, mend)]
    return spec, full_check(spec)
