"""Ready sections. Each drops in at a distance, with a choice, its decision point and paths for the three groups."""

import itertools
import random
from collections.abc import Iterator
from typing import Literal, NamedTuple

from game.errors import UserError
from game.text import Phrase, tr
from game.track import Track
from game.track.pieces import with_pieces
from game.track.schema import RampSpec, TrackSpec
from game.workshop.check import check, draft_track
from game.workshop.checks.features import coolers_allowed
from game.workshop.edits.hairpin import footprint, with_hairpin
from game.workshop.edits.joining import routed
from game.workshop.making.choices import place_choice
from game.workshop.making.fork_sites import NAMES, SPANS, ForkKind, Place, with_a_branch
from game.workshop.making.forks import furnished_fork
from game.workshop.making.jump_sites import fitted, place_leap
from game.workshop.making.site import Site, bridges_of, last_place, taken

SectionKind = Literal["double", "rhythm-lane", "hairpin", "fork", "leap", "leap-fork"]


class Section(NamedTuple):
    label: Phrase
    hint: Phrase
    length: float  # the least that it takes


SECTIONS: dict[SectionKind, Section] = {
    "double": Section(Phrase("Double"), Phrase("A double, sized so that it takes turbo to clear."), 100.0),
    "rhythm-lane": Section(Phrase("Rhythm Lane"), Phrase("Three low jumps, each just past the last's landing."), 150.0),
    "hairpin": Section(Phrase("Hairpin"), Phrase("Bends the line out to one side and back."), 125.0),
    "fork": Section(Phrase("Fork"), Phrase("A shortcut or a high road, priced by riding both ways."), 250.0),
    "leap": Section(Phrase("Leap"), Phrase("A takeoff, a gap that the throttle clears, and a landing ramp."), 110.0),
    "leap-fork": Section(Phrase("Leap Fork"), Phrase("A risky leap, beside the safe way round."), 280.0),
}
_JUMPS: dict[SectionKind, tuple[RampSpec, ...]] = {
    "double": (RampSpec("double", 0.0, 9.0, 1.8),),
    "rhythm-lane": (
        RampSpec("ramp", 0.0, 7.0, 0.9),
        RampSpec("ramp", 0.0, 7.0, 0.9),
        RampSpec("tabletop", 0.0, 7.0, 1.2),
    ),
}
_TO_A_JUMP, _TO_A_LEAP, _TO_A_HAIRPIN, _TO_A_FORK = 10.0, 25.0, 10.0, 45.0
_SEARCH, _TO_THE_CHOICE, _PAST_THE_CHOICE = 30, 22.0, 12.0
_HAIRPIN_RADIUS = 90.0
_MOST_FORKS_TRIED, _SHORTEST_MOUTH = 4, 40.0


class _Laid(NamedTuple):
    spec: TrackSpec
    end: float
    branch: str = ""


def with_section(spec: TrackSpec, kind: SectionKind, at: float, offset: float = 0.0) -> TrackSpec:
    """From `at` on the main line. A fork or a hairpin goes to the side of `offset`, if there is room there."""
    track, at = draft_track(spec), float(max(round(at), 0))
    site = Site(track, at, last_place(track), random.Random(at), bridges_of(track))
    if at + SECTIONS[kind].length > site.end:
        short = Phrase("It needs {length:.0f} m of track, and must end by {end:.0f} m. Drop it further back.")
        raise UserError(short(length=SECTIONS[kind].length, end=site.end))
    sides = (1, -1) if offset > 0 else (-1, 1)
    if kind == "hairpin":
        tries, refusal = _hairpins(track, site, sides), ""
    elif kind in ("fork", "leap-fork"):
        tries = _forks(track, site, ("shortcut", "high road") if kind == "fork" else ("leap",), sides)
        refusal = tr(
            "There is no room for the branch on either side. It needs {least} to {most} m of track with no tight bend, "
            "and no ramp, hazard or surface where it leaves and joins.",
            least=SPANS[0],
            most=SPANS[-1],
        )
    else:
        tries, refusal = iter([_jumps(track, site, kind)]), ""
    known = _errors(spec)
    for laid in tries:
        made = routed(laid.spec, at, laid.end, laid.branch)
        worse = {table: causes for table, causes in _errors(made).items() if len(causes) > len(known.get(table, ()))}
        if not worse:
            return made
        table, causes = worse.popitem()
        refusal = tr("It doesn't fit there. {cause}", cause=min(causes, key=known.get(table, []).count))
    raise UserError(refusal)


def _errors(spec: TrackSpec) -> dict[object, list[str]]:
    """By the table that they are about. Those that the track had before are not the section's fault."""
    found: dict[object, list[str]] = {}
    for problem in check(spec):
        if problem.severity == "error" and problem.place[0] != "decisions":
            found.setdefault(problem.place[0], []).append(problem.cause)
    return found


def _require_clear(track: Track, start: float, end: float) -> None:
    spans = taken(track) + [(o.distance, o.distance) for o in track.obstacles if o.hard and not o.way]
    if in_the_way := [max(first, start) for first, last in spans if first < end and last > start]:
        cause = Phrase(
            "It needs clear track from {start:.0f} m to {end:.0f} m, and something is in the way at {at:.0f} m."
        )
        raise UserError(cause(start=start, end=end, at=min(in_the_way)))


def _jumps(track: Track, site: Site, kind: SectionKind) -> _Laid:
    _require_clear(track, site.start, site.start + SECTIONS[kind].length)
    landed = place_leap(site, site.start + _TO_A_LEAP, _SEARCH) if kind == "leap" else _in_a_row(site, _JUMPS[kind])
    if landed is None or (end := landed + _TO_THE_CHOICE + _PAST_THE_CHOICE) > site.end:
        raise UserError(tr("No jump lands well there. It needs a long straight that doesn't climb and is no bridge."))
    _require_clear(track, site.start, end)
    place_choice(site, float(round(end - _PAST_THE_CHOICE)), "log")
    return _Laid(with_pieces(track.spec, site.pieces), end)


def _in_a_row(site: Site, jumps: tuple[RampSpec, ...]) -> float | None:
    landed = site.start + _TO_A_JUMP
    for jump in jumps:
        if (found := fitted(site, jump, landed, _SEARCH)) is None:
            return None
        ramp, landed = found
        site.add(ramp)
    return landed


def _hairpins(track: Track, site: Site, sides: tuple[int, int]) -> Iterator[_Laid]:
    start = site.start + _TO_A_HAIRPIN
    end = start + footprint(track, start)
    _require_clear(track, start, end)
    if track.fork_at(start) or not site.gentle(start, end, _HAIRPIN_RADIUS):
        raise UserError(
            tr("A hairpin needs {length:.0f} m of straight track with no branch beside it.", length=end - start)
        )
    for side in sides:
        spec, finish = with_hairpin(track, start, side)
        bent = Site(draft_track(spec), start, finish, site.chance, [])
        place_choice(bent, float(round(finish - 56)), "boulder")  # on the leg that leads back
        yield _Laid(with_pieces(spec, bent.pieces), finish)


def _forks(track: Track, site: Site, kinds: tuple[ForkKind, ...], sides: tuple[int, int]) -> Iterator[_Laid]:
    coolers = [p for p in track.pickups if p.kind == "wreath"] + [z for z in track.zones if z.surface == "slush"]
    cooling, leaves = len(coolers) < coolers_allowed(track.length), site.start + _TO_A_FORK
    busy = taken(track) + [(zone.spans[0][0], zone.spans[-1][0]) for zone in track.zones if not zone.way]

    def clear(mouth: float) -> bool:
        return not any(start < mouth + _SHORTEST_MOUTH and end > mouth for start, end in busy)

    starts, lengths = (leaves, leaves + 15, leaves + 30), range(SPANS[0], SPANS[-1] + 1, 15)
    spans = [(start, start + length) for start in starts if clear(start) for length in lengths]
    spans = [(start, end) for start, end in spans if clear(end - _SHORTEST_MOUTH) and end + _TO_THE_CHOICE < site.end]
    for side, kind in itertools.product(sides, kinds):
        places = [Place(*span, side) for span in spans]
        for forked in itertools.islice(with_a_branch(track, kind, NAMES[kind](), places), _MOST_FORKS_TRIED):
            branch = forked.branches[-1]
            if (spec := furnished_fork(forked, kind, branch.number, site.chance, "log", cooling)) is not None:
                end = branch.joins + _PAST_THE_CHOICE * (1 + (kind == "leap"))
                if kind == "leap":
                    after = Site(forked, branch.joins, end, site.chance, [])
                    place_choice(after, float(round(branch.joins + _PAST_THE_CHOICE)), "log")
                    spec = with_pieces(spec, after.pieces)
                yield _Laid(spec, end, branch.name)
