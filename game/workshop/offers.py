"""The paths that one section has room for, by each of its ways."""

from game.track import Way
from game.track.schema import Group, PathSpec
from game.workshop.crossings import Outcome
from game.workshop.lanes import LaneFinder
from game.workshop.leaps import beyond_rivals
from game.workshop.sections import Section

# Routed paths end within these offsets where they can.
USUAL_ENTRIES = [-2.0, 2.0]


class Offers:
    """Each is found once."""

    def __init__(self, section: Section, entries: list[float]) -> None:
        self.section = section
        self.ways: list[Way] = [section.way, *section.branches[:1]]
        # A point beside a branch has riders on both ways, whoever can or can't clear their gaps.
        if section.branches and section.start < section.branches[0].leaves:
            self.ways = [way for way in self.ways if not beyond_rivals(way, section.branches[0])] or self.ways[:1]
        self._finders = {way: LaneFinder(section.by(way)) for way in self.ways}
        self._entries = entries
        self._found: dict[tuple[Way, str, Outcome], PathSpec | None] = {}

    def path(self, way: Way, group: Group, outcome: Outcome) -> PathSpec | None:
        if (key := (way, group, outcome)) not in self._found:
            middle, find = [sum(self._entries) / len(self._entries)], self._finders[way].path
            self._found[key] = find(group, outcome, self._entries) or find(group, outcome, middle)
        return self._found[key]

    def paths(self, group: Group, outcome: Outcome) -> list[PathSpec]:
        """One by each way that has it."""
        return [path for way in self.ways if (path := self.path(way, group, outcome))]

    def is_sure_of(self, group: Group, outcome: Outcome) -> bool:
        """By some way, wherever the rider enters."""
        return any(finder.path(group, outcome, self._entries) for finder in self._finders.values())
