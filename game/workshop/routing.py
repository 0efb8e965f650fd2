"""Route a track: place decision points, and give each group paths that meet its share."""

from collections.abc import Collection
from typing import NamedTuple

from msgspec.structs import replace

from game.text import Phrase, tr
from game.track import GROUPS, Track
from game.track.obstacles import OBSTACLES
from game.track.schema import DecisionSpec, Group, PathSpec, TrackSpec
from game.workshop.check import draft_track
from game.workshop.crossings import REWARD_SHARES, Outcome, outcome_odds, shares, way_of
from game.workshop.decision_points import LEAST_ROOM_AHEAD, placed_points, points_for_forks
from game.workshop.nouns import any_of
from game.workshop.offers import USUAL_ENTRIES, Offers
from game.workshop.sections import Section, file_indices, sections

_MOST_PATHS = 12
_SPARE_ODDS = 0.5


class Note(NamedTuple):
    """What stood in the way of the rules' shares, and how to mend it."""

    cause: str
    mend: str
    point: tuple[int, float, float] | None = None  # its index in the file, and where its section starts and ends

    def __str__(self) -> str:
        """For the command line."""
        if self.point is None:
            return f"{self.cause} {self.mend}"
        index, start, end = self.point
        cause = self.cause[0].lower() + self.cause[1:]
        return f"decisions #{index + 1}, from {start:.0f} m to {end:.0f} m: {cause} {self.mend}"


class Routing(NamedTuple):
    spec: TrackSpec
    notes: list[Note]


def route(spec: TrackSpec, points: Collection[int] | None = None) -> Routing:
    """Route these decision points, or all. A group that has a hand-placed path at a point is left alone there."""
    if not spec.decisions:
        spec = replace(spec, decisions=tuple(map(DecisionSpec, placed_points(draft_track(spec)))))
        points = None
    elif points is None and spec.branches:
        by_hand = [any(not path.auto for path in spec.decisions[index].paths) for index in file_indices(spec)]
        added = map(DecisionSpec, points_for_forks(draft_track(spec), by_hand))
        spec = replace(spec, decisions=(*spec.decisions, *added))
    track = draft_track(spec)
    order = file_indices(spec)
    kept = [
        [path for path in spec.decisions[index].paths if not path.auto or (points is not None and index not in points)]
        for index in order
    ]
    asked = [point for point, index in enumerate(order) if points is None or index in points]
    offers = {point: Offers(sections(track)[point], _entries(track, kept, point)) for point in asked}
    track = draft_track(_with_paths(spec, order, kept)) if any(kept) else track
    notes: list[Note] = []
    for group in GROUPS:
        vacant = [point for point in asked if all(path.group != group for path in kept[point])]
        settled = sum(outcome_odds(track, p, group).get("reward", 0) for p in range(len(order)) if p not in vacant)
        wanted = int(len(order) * REWARD_SHARES[group] - settled + 0.499)
        for point, outcome in _share_out(group, wanted, {point: offers[point] for point in vacant}).items():
            paths = offers[point].paths(group, outcome)
            if not paths:
                notes.append(_lacking(offers[point].section, order[point], outcome))
                paths = offers[point].paths(group, "neither")
            kept[point] += paths[: max(_MOST_PATHS - len(kept[point]), 0)]
    for point, offer in offers.items():
        kept[point] += _by_the_other_way(track, offer, kept[point])
    spec = _with_paths(spec, order, kept)
    unmet = {group: share for group, share in shares(draft_track(spec)).items() if not share.ok}
    if unmet and not notes:
        why = (  # only the command line shows it: the editor's check reports the shares itself
            "Paths that were left alone, or points that offer only a pickup or only a hard obstacle, "
            "leave too few others to make up the count."
        )
        notes = [Note(share.sentence(group), why) for group, share in unmet.items()]
    return Routing(spec, list(dict.fromkeys(notes)) if unmet else [])


def hand_placed(spec: TrackSpec) -> list[PathSpec]:
    return [path for decision in spec.decisions for path in decision.paths if not path.auto]


def _lacking(section: Section, index: int, outcome: Outcome) -> Note:
    hard = [kind for kind, obstacle in OBSTACLES.items() if obstacle.hard]
    role, things = ("pickup", any_of(["cane", "wreath"])) if outcome == "reward" else ("hard", any_of(hard))
    point = index, section.start, section.end
    if not section.targets(role):
        cause = tr("There is no {things} to route by.", things=things)
        return Note(cause, tr("Add one where no jump flies over it, or remove the point."), point)
    if outcome == "reward":
        cause = tr("No rider can reach a {things} and also miss the hard obstacles.", things=things)
    else:
        cause = tr("No rider can reach a {things} and also miss the pickups.", things=things)
    mend = Phrase("Put them 4 m or more apart across the track, and {room:.0f} m or more after the point.")
    return Note(cause, mend(room=LEAST_ROOM_AHEAD), point)


def _by_the_other_way(track: Track, offer: Offers, paths: list[PathSpec]) -> list[PathSpec]:
    """A way of a fork that has nothing for any group's share is still ridden, by a few of the lesser groups."""
    used = {way_of(track, path).number for path in paths}
    unused = [way for way in offer.ways if way.number not in used and len(offer.ways) > 1]
    routed = [group for group in GROUPS[1:] if all(path.auto for path in paths if path.group == group)]
    found = (offer.path(way, group, "neither") for way in unused for group in routed)
    return [replace(path, odds=_SPARE_ODDS) for path in found if path][: max(_MOST_PATHS - len(paths), 0)]


def _entries(track: Track, kept: list[list[PathSpec]], point: int) -> list[float]:
    before = kept[point - 1] if point or track.closed else []
    ends = [path.waypoints[-1][1] for path in before]
    return ends if {path.group for path in before} == set(GROUPS) else ends + USUAL_ENTRIES


def _share_out(group: Group, rewards: int, offers: dict[int, Offers]) -> dict[int, Outcome]:
    """Spread the rewards evenly, once the sections that offer only one outcome have had theirs."""
    if REWARD_SHARES[group] == 1:
        return dict.fromkeys(offers, "reward")
    plan: dict[int, Outcome] = {}
    for point, offer in offers.items():
        if not offer.paths(group, "reward"):
            plan[point] = "hazard"
        elif not offer.paths(group, "hazard") and rewards > 0:
            plan[point] = "reward"
            rewards -= 1
    free = [point for point in offers if point not in plan]
    rate = min(max(rewards, 0) / max(len(free), 1), 1.0)
    phase = 0.99 if group == "medium" else 0.01  # so that the two groups' luck falls in different places
    for count, point in enumerate(free):
        plan[point] = "reward" if int((count + 1) * rate + phase) > int(count * rate + phase) else "hazard"
    return plan


def _with_paths(spec: TrackSpec, order: list[int], paths: list[list[PathSpec]]) -> TrackSpec:
    decisions = list(spec.decisions)
    for index, offered in zip(order, paths, strict=True):
        decisions[index] = replace(decisions[index], paths=_in_place_of(decisions[index].paths, offered))
    return replace(spec, decisions=tuple(decisions))


def _in_place_of(old: tuple[PathSpec, ...], offered: list[PathSpec]) -> tuple[PathSpec, ...]:
    """Paths stay in the designer's order. A new one takes the place of the one it replaces, or else goes by group."""
    waiting, paths = list(offered), []
    for was in old:
        heirs = [was] if was in waiting else [path for path in waiting if path.group == was.group and path not in old]
        heirs.sort(key=lambda path: path.branch != was.branch)
        if heirs:
            waiting.remove(heirs[0])
            paths.append(heirs[0])
    for path in waiting:
        later = (row for row, other in enumerate(paths) if GROUPS.index(other.group) > GROUPS.index(path.group))
        paths.insert(next(later, len(paths)), path)
    return tuple(paths)
