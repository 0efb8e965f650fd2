"""Checks of branches and gaps."""

import math
from collections.abc import Iterator

from game.text import Phrase, tr
from game.track import Track
from game.workshop.fork_times import fork_times
from game.workshop.leaps import Leap, beyond_rivals, hardest_leap, leaps
from game.workshop.problems import Problem
from game.workshop.sections import file_indices, sections

_NEEDS = {
    "turbo": Phrase("The throttle alone can't clear this gap: it takes turbo, and there is no way round."),
    "cane": Phrase("The throttle alone can't clear this gap: it takes a cane, and there is no way round."),
    "skill": Phrase("The throttle alone can't clear this gap: it takes a stretched jump, and there is no way round."),
}


def bad_gaps(track: Track) -> Iterator[Problem]:
    for number, leap in enumerate(leaps(track)):
        gap, place = leap.gap, ("gaps", number)
        if leap.means is None:
            cause = tr(
                "The gap is impossible: it is {length:.0f} m long, and the best jump that can be had here crosses "
                "{reach} m of it.",
                length=gap.length,
                reach=math.floor(leap.reach),
            )
            yield Problem("error", place, gap.start, 0.0, cause, _to_clear(leap), way=gap.way)
        elif leap.means != "throttle" and not gap.way and not _has_a_way_round(track, leap):
            mend = tr("Shorten it, raise its takeoff, or add a branch that goes round it.")
            yield Problem("warning", place, gap.start, 0.0, _NEEDS[leap.means](), mend)


def _to_clear(leap: Leap) -> str:
    if leap.takeoff is None:
        return tr("Put a ramp just before it, or shorten it.")
    return tr("Shorten it, raise its takeoff and end that at the lip, or give it a faster run-up or a cane.")


def _has_a_way_round(track: Track, leap: Leap) -> bool:
    fork = track.fork_at(leap.gap.start)
    return fork is not None and not hardest_leap(fork, fork)


def untaken_ways(track: Track) -> Iterator[Problem]:
    """Ways that rivals are never sent by, and paths that name a branch which they don't pass."""
    if not (track.branches and track.decisions):
        return
    mends = tr("Add a path by it, or run `elfzero track route`."), tr("Add a path by it, or press Shift+P.")
    for branch in track.branches:
        choosing = [decision for decision in track.decisions if decision.distance < branch.parts]
        paths = choosing[-1].paths if choosing else track.decisions[-1].paths if track.closed else ()
        taken = {path.way == branch.number for path in paths}
        place, name = ("branches", branch.number - 1), branch.name
        if True not in taken and not beyond_rivals(branch, branch):
            cause = tr('No path takes the branch "{name}", so no rival does.', name=name)
            yield Problem("warning", place, branch.parts, 0.0, cause, *mends, branch.number)
        if taken == {True} and not beyond_rivals(track, branch):
            cause = tr('No path keeps to the main line beside the branch "{name}", so no rival does.', name=name)
            yield Problem("warning", place, branch.parts, 0.0, cause, *mends)
    for index, decision, section in zip(file_indices(track.spec), track.decisions, sections(track), strict=True):
        for number, path in enumerate(decision.paths):
            branch = track.branches[path.way - 1]
            on_the_next_lap = branch.leaves + track.length < section.end
            if path.way and branch not in section.branches and not on_the_next_lap:
                cause = tr(
                    'The path names the branch "{name}", but ends before it or starts after it.', name=branch.name
                )
                mend = tr("Remove its `branch`, or move it to the decision point before that fork.")
                yield Problem("warning", ("decisions", index, "paths", number), decision.distance, 0.0, cause, mend)


def lopsided_forks(track: Track) -> Iterator[Problem]:
    """It rides each fork, so it is no part of the quick check."""
    for branch in track.branches:
        times = fork_times(track, branch.number, until_fair=True)
        least, most = min(map(abs, times.gains.values())), max(map(abs, times.gains.values()))
        if times.verdict == "always":
            cause = Phrase(
                'The branch "{name}" is always worth taking: it saves every rider {least:.1f} to {most:.1f} s, '
                "from a beginner to an expert."
            )
            mend = tr(
                "Give it a risk or a cost, such as a gap that takes turbo, a hazard or deep snow; or lengthen it."
            )
        elif times.verdict == "never":
            cause = Phrase(
                'The branch "{name}" is never worth taking: it costs every rider {least:.1f} to {most:.1f} s, '
                "and offers nothing that the main line lacks."
            )
            mend = tr("Shorten it, put a cane or a wreath on it, or slow the main line beside it.")
        else:
            continue
        said = cause(name=branch.name, least=least, most=most)
        yield Problem("warning", ("branches", branch.number - 1), branch.parts, 0.0, said, mend, way=branch.number)
