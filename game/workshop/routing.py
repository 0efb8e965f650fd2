"""Route a track: place decision points, and give each group paths that meet its share."""

from collections.abc import Collection
from itertools import pairwise
from typing import NamedTuple

from msgspec.structs import replace

from game.text import Phrase, tr
from game.track import GROUPS, Track
from game.track.obstacles import OBSTACLES
from game.track.schema import DecisionSpec, Group, PathSpec, TrackSpec
from game.workshop.check import draft_track
from game.workshop.crossings import REWARD_SHARES, Outcome, outcome_odds, shares
from game.workshop.lanes import LaneFinder
from game.workshop.nouns import any_of
from game.workshop.sections import file_indices, section_between, sections, things_on

# Room that a decision point leaves after the last thing before it, and before the first after it.
_ROOM_BEHIND, _LEAST_ROOM_AHEAD, _ROOM_AHEAD = 12.0, 26.0, 50.0
_PLAIN_SPACING = 200.0
_MOST_POINTS = 500
# Routed paths end within these offsets where they can.
_USUAL_ENTRIES = [-2.0, 2.0]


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
        spec = replace(spec, decisions=tuple(map(DecisionSpec, _place_points(draft_track(spec)))))
        points = None
    track = draft_track(spec)
    order = file_indices(spec)
    kept = [
        [path for path in spec.decisions[index].paths if not path.auto or (points is not None and index not in points)]
        for index in order
    ]
    asked = [point for point, index in enumerate(order) if points is None or index in points]
    offers = {point: _Offers(track, point, _entries(track, kept, point)) for point in asked}
    track = draft_track(_with_paths(spec, order, kept)) if any(kept) else track
    notes: list[Note] = []
    for group in GROUPS:
        vacant = [point for point in asked if all(path.group != group for path in kept[point])]
        settled = sum(outcome_odds(track, p, group).get("reward", 0) for p in range(len(order)) if p not in vacant)
        wanted = int(len(order) * REWARD_SHARES[group] - settled + 0.499)
        for point, outcome in _share_out(group, wanted, {point: offers[point] for point in vacant}).items():
            path = offers[point].path(group, outcome)
            if path is None:
                notes.append(offers[point].lacking(order[point], outcome))
                path = offers[point].path(group, "neither")
            kept[point] += [path] if path else []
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


class _Offers:
    """The paths that one section has room for, each found once."""

    def __init__(self, track: Track, point: int, entries: list[float]) -> None:
        self._section = sections(track)[point]
        self._finder = LaneFinder(track, self._section)
        self._entries = entries
        self._found: dict[tuple[str, Outcome], PathSpec | None] = {}

    def path(self, group: Group, outcome: Outcome) -> PathSpec | None:
        if (group, outcome) not in self._found:
            middle = [sum(self._entries) / len(self._entries)]
            find = self._finder.path
            self._found[group, outcome] = find(group, outcome, self._entries) or find(group, outcome, middle)
        return self._found[group, outcome]

    def lacking(self, index: int, outcome: Outcome) -> Note:
        section, hard = self._section, [kind for kind, obstacle in OBSTACLES.items() if obstacle.hard]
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
        return Note(cause, mend(room=_LEAST_ROOM_AHEAD), point)


def _entries(track: Track, kept: list[list[PathSpec]], point: int) -> list[float]:
    before = kept[point - 1] if point or track.closed else []
    ends = [path.waypoints[-1][1] for path in before]
    return ends if {path.group for path in before} == set(GROUPS) else ends + _USUAL_ENTRIES


def _share_out(group: Group, rewards: int, offers: dict[int, _Offers]) -> dict[int, Outcome]:
    """Spread the rewards evenly, once the sections that offer only one outcome have had theirs."""
    if REWARD_SHARES[group] == 1:
        return dict.fromkeys(offers, "reward")
    plan: dict[int, Outcome] = {}
    for point, offer in offers.items():
        if offer.path(group, "reward") is None:
            plan[point] = "hazard"
        elif offer.path(group, "hazard") is None and rewards > 0:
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
        if heirs:
            waiting.remove(heirs[0])
            paths.append(heirs[0])
    for path in waiting:
        later = (row for row, other in enumerate(paths) if GROUPS.index(other.group) > GROUPS.index(path.group))
        paths.insert(next(later, len(paths)), path)
    return tuple(paths)


def _place_points(track: Track) -> list[float]:
    """As many as leave each with a pickup and a hard obstacle that riders can choose between."""
    places = [thing.distance for thing in things_on(track) if thing.role != "easy" and thing.distance < track.length]
    if not places:
        count = max(round(track.length / _PLAIN_SPACING), 1)
        return [float(round(5 + index * track.length / count)) for index in range(count)]
    starts = [float(round(max(places[0] - _ROOM_AHEAD, 0.0)))]
    for behind, ahead in pairwise(places):
        cut = float(round(max(behind + _ROOM_BEHIND, ahead - _ROOM_AHEAD)))
        if ahead - cut >= _LEAST_ROOM_AHEAD and _offers_both(track, starts[-1], cut):
            starts.append(cut)
    if len(starts) > 1 and not _offers_both(track, starts[-1], track.length):
        starts.pop()
    return starts[:_MOST_POINTS]


def _offers_both(track: Track, start: float, end: float) -> bool:
    section = section_between(track, start, end)
    if not (section.targets("pickup") and section.targets("hard")):
        return False
    finder = LaneFinder(track, section)
    return bool(finder.path("best", "reward", _USUAL_ENTRIES) and finder.path("worst", "hazard", _USUAL_ENTRIES))
