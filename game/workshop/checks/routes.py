"""Checks of decision points, paths and waypoints."""

from collections.abc import Iterator

from game.track import GROUPS, Track
from game.track.schema import TrackSpec
from game.workshop.checks.features import misplaced
from game.workshop.crossings import Outcome, outcome_odds, shares
from game.workshop.problems import Problem
from game.workshop.sections import file_indices, sections

_ROUTE = "run `elfzero track route`"
_OUTCOMES: dict[Outcome, str] = {
    "hazard": "meets a hard obstacle and no pickup",
    "both": "meets both a pickup and a hard obstacle",
    "neither": "meets neither a cane or wreath nor a hard obstacle",
}


def bad_waypoints(track: Track) -> Iterator[Problem]:
    spec = track.spec
    for section, index in zip(sections(track), file_indices(spec), strict=True):
        decision = spec.decisions[index]
        yield from misplaced(track, ("decisions", index), "The decision point", decision.at, 0.0)
        if decision.at < track.length and section.end - section.start < 1:
            cause = "The next decision point is in the same place, so these paths are never ridden."
            yield Problem("error", ("decisions", index), decision.at, 0.0, cause, "Move or remove one of them.")
            continue
        for number, path in enumerate(decision.paths):
            before = decision.at - 1e-6
            for step, (distance, offset) in enumerate(path.waypoints):
                place = ("decisions", index, "paths", number, "waypoints", step)
                yield from misplaced(track, place, "The waypoint", distance, offset)
                if distance <= before:
                    cause = f"The waypoint is out of order: {distance:g} m is not past {before:g} m."
                    mend = "List waypoints in order, from the decision point on."
                    yield Problem("error", place, distance, offset, cause, mend)
                elif section.end < distance <= track.length:
                    cause = f"The waypoint is past the next decision point, at {section.end:g} m, so nobody reaches it."
                    yield Problem("warning", place, distance, offset, cause, "Move it back, or remove it.")
                before = distance


def missing_groups(spec: TrackSpec) -> Iterator[Problem]:
    if not spec.decisions:
        cause = "There are no decision points, so rivals have no paths to follow."
        yield Problem("error", ("decisions",), None, 0.0, cause, f"Add some, or {_ROUTE}.")
    for index, decision in enumerate(spec.decisions):
        if missing := [group for group in GROUPS if all(path.group != group for path in decision.paths)]:
            cause = f"There is no {' or '.join(missing)} path here."
            yield Problem("error", ("decisions", index), decision.at, 0.0, cause, f"Add one, or {_ROUTE}.")


def wrong_shares(track: Track) -> Iterator[Problem]:
    order = file_indices(track.spec)
    for group, share in shares(track).items():
        if share.ok:
            continue
        odds = [outcome_odds(track, point, group) for point in range(len(order))]
        if not all(odds):
            continue  # the missing group is the problem to mend first
        mend = f"Steer some of them to the other kind, or remove them and {_ROUTE}."
        yield Problem("warning", ("decisions",), None, 0.0, f"The {group} paths meet {share.summary}.", mend)
        aim = (
            "a cane or wreath, clear of hard obstacles" if group == "best" else "a pickup or a hard obstacle, not both"
        )
        for index, decision, outcomes in zip(order, track.decisions, odds, strict=True):
            for outcome in outcomes:
                if outcome != "reward" and (outcome != "hazard" or group == "best"):
                    cause = f"A {group} path here {_OUTCOMES[outcome]}."
                    yield Problem("warning", ("decisions", index), decision.distance, 0.0, cause, f"Steer it to {aim}.")
