"""Checks of decision points, paths and waypoints."""

from collections.abc import Iterator

from game.text import Phrase, tr
from game.track import GROUPS, Track
from game.track.schema import TrackSpec
from game.workshop.checks.features import misplaced
from game.workshop.crossings import Outcome, outcome_odds, shares
from game.workshop.nouns import noun
from game.workshop.problems import Problem
from game.workshop.sections import file_indices, sections

_OUTCOMES: dict[Outcome, Phrase] = {
    "hazard": Phrase("A {group} path here meets a hard obstacle and no pickup."),
    "both": Phrase("A {group} path here meets both a pickup and a hard obstacle."),
    "neither": Phrase("A {group} path here meets neither a cane or wreath nor a hard obstacle."),
}
_MISSING = (
    Phrase("There is no {first} path here."),
    Phrase("There is no {first} or {second} path here."),
    Phrase("There is no {first} or {second} or {third} path here."),
)


def bad_waypoints(track: Track) -> Iterator[Problem]:
    spec = track.spec
    for section, index in zip(sections(track), file_indices(spec), strict=True):
        decision = spec.decisions[index]
        yield from misplaced(track, ("decisions", index), tr("decision point"), decision.at, 0.0)
        if decision.at < track.length and section.end - section.start < 1:
            cause = tr("The next decision point is in the same place, so these paths are never ridden.")
            yield Problem("error", ("decisions", index), decision.at, 0.0, cause, tr("Move or remove one of them."))
            continue
        for number, path in enumerate(decision.paths):
            before, way = decision.at - 1e-6, track.way_named(path.branch)
            for step, (distance, offset) in enumerate(path.waypoints):
                place = ("decisions", index, "paths", number, "waypoints", step)
                yield from misplaced(way, place, tr("waypoint"), distance, offset)
                if distance <= before:
                    cause = tr(
                        "The waypoint is out of order: {at:g} m is not past {last:g} m.", at=distance, last=before
                    )
                    mend = tr("List waypoints in order, from the decision point on.")
                    yield Problem("error", place, distance, offset, cause, mend, way=way.number)
                elif section.end < distance <= track.length:
                    cause = tr(
                        "The waypoint is past the next decision point, at {at:g} m, so nobody reaches it.",
                        at=section.end,
                    )
                    mend = tr("Move it back, or remove it.")
                    yield Problem("warning", place, distance, offset, cause, mend, way=way.number)
                before = distance


def missing_groups(spec: TrackSpec) -> Iterator[Problem]:
    if not spec.decisions:
        cause = tr("There are no decision points, so rivals have no paths to follow.")
        mends = tr("Add some, or run `elfzero track route`."), tr("Add some, or press Shift+P.")
        yield Problem("error", ("decisions",), None, 0.0, cause, *mends)
    for index, decision in enumerate(spec.decisions):
        if missing := [noun(group) for group in GROUPS if all(path.group != group for path in decision.paths)]:
            cause = _MISSING[len(missing) - 1](**dict(zip(("first", "second", "third"), missing, strict=False)))
            mends = tr("Add one, or run `elfzero track route`."), tr("Add one, or press Shift+P.")
            yield Problem("error", ("decisions", index), decision.at, 0.0, cause, *mends)


def wrong_shares(track: Track) -> Iterator[Problem]:
    order = file_indices(track.spec)
    for group, share in shares(track).items():
        if share.ok:
            continue
        odds = [outcome_odds(track, point, group) for point in range(len(order))]
        if not all(odds):
            continue  # the missing group is the problem to mend first
        mend = tr("Steer some of them to the other kind, or remove them and run `elfzero track route`.")
        in_editor = tr("Steer some of them to the other kind, or remove them and press Shift+P.")
        yield Problem("warning", ("decisions",), None, 0.0, share.sentence(group), mend, in_editor)
        if group == "best":
            mend = tr("Steer it to a cane or wreath, clear of hard obstacles.")
        else:
            mend = tr("Steer it to a pickup or a hard obstacle, not both.")
        for index, decision, outcomes in zip(order, track.decisions, odds, strict=True):
            for outcome in outcomes:
                if outcome != "reward" and (outcome != "hazard" or group == "best"):
                    cause = _OUTCOMES[outcome](group=noun(group))
                    yield Problem("warning", ("decisions", index), decision.distance, 0.0, cause, mend)
