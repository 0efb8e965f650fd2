"""Furnish a bare line. Choices alternate with jumps, bumps, hazards and surfaces, before and after each fork."""

import itertools
import random
from collections.abc import Iterator

import numpy as np

from game.track import Track
from game.track.misfits import misfits
from game.track.pieces import with_pieces
from game.track.schema import TrackSpec
from game.workshop.check import draft_track
from game.workshop.checks.features import coolers_allowed
from game.workshop.making.choices import place_choice
from game.workshop.making.dressing import dressed
from game.workshop.making.flavours import Flavour, rounds_of
from game.workshop.making.fork_sites import MOUTH, NAMES, SPANS, ForkKind, Place, with_a_branch
from game.workshop.making.forks import furnished_fork
from game.workshop.making.jump_sites import place_jump, place_leap
from game.workshop.making.site import Site, bridges_of, last_place

_FIRST_CHOICE = 62.0
_CHOICE_SPACING = 95.0
_LINING_UP = 32.0  # clear ground before a choice
_CHOICE_RADIUS = 48.0
_SEARCH, _RHYTHM_SEARCH = 70, 15
_BEFORE_A_LEAP = 48.0  # to get up to speed again after a hard obstacle
_FORK_ODDS, _METRES_PER_FORK = 0.9, 1100.0
_FIRST_FORK = 170.0  # by which the grid has strung out
_BEFORE_A_FORK, _LAST_CHOICE, _AFTER_A_FORK = 20.0, 50.0, 24.0
_MOUTH_RADIUS, _MOUTH_BANK = 45.0, 0.2
_MOST_PLACES, _MOST_BRANCHES_TRIED = 260, 4


def furnished(bare: Track, flavour: Flavour, chance: random.Random) -> TrackSpec:
    """A line with branches or decision points of its own is given no more branches."""
    return _Furnisher(bare, flavour, chance).spec(not bare.spec.decisions)


class _Furnisher:
    def __init__(self, bare: Track, flavour: Flavour, chance: random.Random) -> None:
        self._track, self._flavour, self._chance = bare, flavour, chance
        self._fillers, self._jump_counts = list(flavour.fillers), itertools.cycle(flavour.jumps)
        self._wreaths, self._leaps = coolers_allowed(bare.length), flavour.leaps * rounds_of(bare.length)
        self._bridges = bridges_of(bare)

    def spec(self, may_fork: bool) -> TrackSpec:
        track, chance = self._track, self._chance
        if not misfits(track.spec, track.line, track.forks):  # else no rider could be timed on it
            self._furnish_forks(may_fork)
        forks = sorted(self._track.branches, key=lambda branch: branch.leaves)
        starts = [_FIRST_CHOICE, *(round(branch.joins + _AFTER_A_FORK) for branch in forks)]
        ends = [*(branch.leaves - _BEFORE_A_FORK for branch in forks), last_place(track)]
        sites = [Site(self._track, *span, chance, self._bridges) for span in zip(starts, ends, strict=True)]
        choices = [(site, at) for site in sites for at in self._walk(site, _LAST_CHOICE * (site is not sites[-1]))]
        wreaths = min(self._wreaths, len(choices) // 2)
        cooling = {int((number + 0.6) * len(choices) / wreaths) for number in range(wreaths)}
        for number, (site, at) in enumerate(choices):
            place_choice(site, at, chance.choice(self._flavour.hard), number in cooling)
        spec = with_pieces(self._track.spec, (piece for site in sites for piece in site.pieces))
        return dressed(draft_track(spec), self._flavour, chance)

    def _furnish_forks(self, may_fork: bool) -> None:
        for branch in (own := self._track.branches):
            saves = branch.joins - branch.leaves > branch.line.run[-1]
            if branch.meets - branch.parts > MOUTH:
                self._furnish_fork(self._track, "shortcut" if saves else "high road", branch.number)
        if own or not may_fork or self._chance.random() > _FORK_ODDS:
            return
        kinds = list(self._flavour.forks)
        if self._chance.random() < 1 / 3:
            self._chance.shuffle(kinds)
        places = list(self._places())
        for _ in range(min(max(int(self._track.length / _METRES_PER_FORK), 1), 6)):
            if (kind := next((kind for kind in kinds if self._fork(kind, places)), None)) is None:
                return
            kinds.append(kinds.pop(kinds.index(kind)))

    def _places(self) -> Iterator[Place]:
        """Where both mouths would be gentle, fairly level across, and off the bridges."""
        track, line = self._track, self._track.line
        site = Site(track, 0.0, last_place(track) - _AFTER_A_FORK - 10, self._chance, self._bridges)
        rough = np.cumsum((np.abs(line.curvature) * _MOUTH_RADIUS > 1) | (np.abs(line.banks) > _MOUTH_BANK))
        for leaves, span in itertools.product(range(round(_FIRST_FORK), round(site.end), 10), SPANS):
            joins = leaves + span
            rows = [line.row_at(at) for at in (leaves - 15, leaves + MOUTH - 10, joins - MOUTH + 10, joins + 5)]
            gentle = rough[rows[0]] == rough[rows[1]] and rough[rows[2]] == rough[rows[3]]
            if gentle and joins < site.end and site.off_bridges(leaves - 10, joins + 10):
                yield from (Place(float(leaves), float(joins), side) for side in (-1, 1))

    def _fork(self, kind: ForkKind, places: list[Place]) -> bool:
        some = self._chance.sample(places, min(len(places), _MOST_PLACES))
        tracks = itertools.islice(with_a_branch(self._track, kind, NAMES[kind](), some), _MOST_BRANCHES_TRIED)
        return any(self._furnish_fork(track, kind, len(track.branches)) for track in tracks)

    def _furnish_fork(self, track: Track, kind: ForkKind, number: int) -> bool:
        hard, cooling = self._chance.choice(self._flavour.hard), self._wreaths > 0
        if (spec := furnished_fork(track, kind, number, self._chance, hard, cooling, self._jump_or_fill)) is not None:
            self._track, self._wreaths = draft_track(spec), self._wreaths - cooling
        return spec is not None

    def _walk(self, site: Site, last_stretch: float) -> Iterator[float]:
        """Furnish the ground between choices, and give the place of each. None is in the `last_stretch`."""
        owed, last = 0, site.end - last_stretch
        at = float(site.start if self._track.branches else min(site.start, last))  # the shortest line has one
        while at <= last:
            suited = site.first(at, 110, lambda at: site.gentle(at - 22, min(at + 12, site.end), _CHOICE_RADIUS))
            at = suited if suited and suited <= last else at
            yield at
            wanted = max(next(self._jump_counts), owed)
            reached = self._jump(site, at) if wanted else None
            owed = int(wanted and reached is None)
            if reached and wanted > 1:
                reached = place_jump(site, reached + 4, _RHYTHM_SEARCH) or reached
            reached = reached or self._fill(site, at + 20) or at
            at = float(round(max(reached + _LINING_UP, at + _CHOICE_SPACING + self._chance.uniform(0, 25))))

    def _jump(self, site: Site, choice: float) -> float | None:
        if self._leaps and choice > _FIRST_FORK and (landed := place_leap(site, choice + _BEFORE_A_LEAP, 40)):
            self._leaps -= 1
            return landed
        return place_jump(site, choice + 22, _SEARCH)

    def _jump_or_fill(self, site: Site, start: float) -> float | None:
        return place_jump(site, start, _SEARCH) or (None if site.way.number else self._fill(site, start))

    def _fill(self, site: Site, start: float) -> float | None:
        """Place the filler that has waited longest and fits here, and return where it ends."""
        for index, filler in enumerate(self._fillers):
            if (end := filler(site, start)) is not None:
                self._fillers.append(self._fillers.pop(index))
                return end
        return None
