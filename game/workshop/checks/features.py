"""Checks of ramps, surfaces, obstacles and pickups."""

import math
from collections.abc import Iterator

import numpy as np

from game.datafile.mistakes import Place
from game.modes.setup import MAX_RIDERS
from game.sim import default_tuning
from game.sim.grid import grid_place
from game.sim.rider import LENGTH
from game.text import Phrase, tr
from game.track import Track, misfits
from game.track.schema import TrackSpec
from game.track.surfaces import PATCH_KINDS
from game.workshop.jumps import Flight, flights
from game.workshop.lanes import slows
from game.workshop.nouns import any_of, noun
from game.workshop.overlaps import Overlap
from game.workshop.problems import Problem

# A line may pass two coolers in 45 seconds, at about this speed.
METRES_PER_COOLER = 45 * 24.5 / 2
LANDING_ROOM = 6.0
_STEEPEST_CROSSING = 0.35
_RIDER_UNDER_A_DECK = 3.5


def off_the_track(track: Track) -> Iterator[Problem]:
    for key in ("ramps", "surfaces", "obstacles", "pickups"):
        for index, feature in enumerate(getattr(track.spec, key)):
            yield from misplaced(track, (key, index), noun(feature.kind), feature.at, feature.offset)


def misplaced(track: Track, place: Place, thing: str, distance: float, offset: float) -> Iterator[Problem]:
    if distance > track.length:
        cause = tr("The {thing} is at {distance:g} m, past the end of the track.", thing=thing, distance=distance)
        mend = tr("Move it before {end} m, or remove it.", end=int(track.length))
        yield Problem("error", place, track.length, 0.0, cause, mend)
    elif abs(offset) > (rail := track.half_width(distance)):
        off = Phrase("The {thing} is off the track: its offset is {offset:g}, and the rail is at {rail:.1f} m.")
        mend = tr("Bring the offset within ±{room}.", room=int(rail - 1))
        yield Problem("error", place, distance, offset, off(thing=thing, offset=offset, rail=rail), mend)


def heaps(spec: TrackSpec) -> Iterator[Problem]:
    for index, cause in misfits.heaps(spec):
        yield Problem("error", ("obstacles", index), spec.obstacles[index].at, 0.0, cause, misfits.SPREAD_THEM())


def grid_length(track: Track) -> float:
    """How far behind the line the fullest grid reaches."""
    return LENGTH - grid_place(track, MAX_RIDERS - 1, MAX_RIDERS)[0]


def on_the_grid(track: Track) -> Iterator[Problem]:
    if not track.closed:
        return
    spec, grid = track.spec, grid_length(track)
    back, slow = track.length - grid, ((i, surface) for i, surface in enumerate(spec.surfaces) if slows(surface.kind))
    spans: list[tuple[Place, str, float, float, float]] = [
        *((("ramps", i), r.kind, r.start, r.end, r.offset) for i, r in enumerate(track.ramps)),
        *((("obstacles", i), o.kind, o.at, o.at, o.offset) for i, o in enumerate(spec.obstacles)),
        *((("surfaces", i), s.kind, s.at, s.at + s.length, s.offset) for i, s in slow),
    ]
    for place, kind, start, end, offset in spans:
        if end > back and start <= track.length:
            cause = tr(
                "The {thing} is on the grid, which takes the last {grid:.0f} m of the lap.", thing=noun(kind), grid=grid
            )
            yield Problem("error", place, start, offset, cause, tr("Have it end before {grid} m.", grid=int(back)))


def bad_jumps(track: Track, meetings: list[Overlap]) -> Iterator[Problem]:
    hard = [(index, obstacle) for index, obstacle in enumerate(track.obstacles) if obstacle.hard]
    distances = np.array([obstacle.distance for _, obstacle in hard])
    for jump in flights(track):
        if jump.ramp.start > track.length - 1:
            continue
        yield from _bad_flight(track, jump, meetings)
        nearest = min(arc.landing for arc in jump.arcs) - LANDING_ROOM
        furthest = jump.furthest + LANDING_ROOM
        past = (distances - nearest) % track.length if track.closed else distances - nearest
        for index, obstacle in (hard[i] for i in np.flatnonzero((past >= 0) & (past <= furthest - nearest))):
            if jump.covers(obstacle.offset):
                cause = tr(
                    "The jump from ramps #{number} lands on this {thing}: riders come down between "
                    "{first:.0f} m and {last:.0f} m, and can't dodge in the air.",
                    number=jump.number + 1,
                    thing=noun(obstacle.kind),
                    first=nearest + LANDING_ROOM,
                    last=jump.furthest,
                )
                mend = tr(
                    "Move it past {end} m, or lower the {ramp}.", end=math.ceil(furthest), ramp=noun(jump.ramp.kind)
                )
                yield Problem("error", ("obstacles", index), obstacle.distance, obstacle.offset, cause, mend)


def _bad_flight(track: Track, jump: Flight, meetings: list[Overlap]) -> Iterator[Problem]:
    place, ramp, name = ("ramps", jump.number), jump.ramp, noun(jump.ramp.kind)
    if arc := next((arc for arc in jump.arcs if not arc.on_track), None):
        astray = Phrase("At {speed} speed the jump lands off the track: it meets the rail at {at:.0f} m.")
        cause = astray(speed=noun(arc.name), at=arc.landing)
        mend = tr("Lower or lengthen the {ramp}, or move it to where the track runs straighter.", ramp=name)
        yield Problem("error", place, ramp.start, ramp.offset, cause, mend)
    elif ramp.kind == "double" and jump.furthest + LENGTH / 2 < (crest := ramp.crest or 0.0):
        best = max(jump.arcs, key=lambda arc: arc.landing)
        short = Phrase("No speed clears the double: at {speed} speed the jump comes down {metres} m before the crest.")
        cause = short(speed=noun(best.name), metres=math.ceil(crest - best.landing))
        mend = tr("Shorten its gap (`top`), make its takeoff steeper, or put a cane before it.")
        yield Problem("warning", place, ramp.start, ramp.offset, cause, mend)
    for meeting in meetings:
        under = jump.lip + track.gap(jump.lip, meeting.lower) + np.arange(-8, 9, 2)
        highest = max(np.interp(under, arc.distances, arc.heights).max() for arc in jump.arcs)
        if meeting.crosses and highest > max(meeting.headroom - _RIDER_UNDER_A_DECK, 1.0):
            cause = tr("The jump flies into the bridge at {at:.0f} m.", at=meeting.lower)
            yield Problem("error", place, ramp.start, ramp.offset, cause, tr("Move or lower the {ramp}.", ramp=name))


def coolers_allowed(length: float) -> int:
    return max(round(length / METRES_PER_COOLER), 1)


def too_many_coolers(track: Track) -> Iterator[Problem]:
    spec, tuning = track.spec, default_tuning()
    cooling = [kind for kind in PATCH_KINDS if tuning.surfaces[kind].cools]
    reach = tuning.contact.pickup_radius
    coolers: list[tuple[float, float, float, Place]] = sorted(
        [
            *((p.at, p.offset, reach, ("pickups", i)) for i, p in enumerate(spec.pickups) if p.kind == "wreath"),
            *(
                (s.at + s.length / 2, s.offset, (s.width or 40) / 2, ("surfaces", i))
                for i, s in enumerate(spec.surfaces)
                if s.kind in cooling
            ),
        ]
    )
    if len(coolers) <= (allowed := coolers_allowed(track.length)):
        return
    along, across, reaches = np.array([cooler[:3] for cooler in coolers]).T
    most, before = np.ones(len(coolers), int), [-1] * len(coolers)
    for index in range(1, len(coolers)):
        swerve = np.abs(across[:index] - across[index]) - reaches[:index] - reaches[index]
        run = along[index] - along[:index]
        chains = np.where((swerve <= run * _STEEPEST_CROSSING) & (run > LENGTH), most[:index], 0)
        if chains.any():
            most[index], before[index] = chains.max() + 1, int(chains.argmax())
    line = [int(most.argmax())]
    while before[line[0]] >= 0:
        line.insert(0, before[line[0]])
    if len(line) > allowed:
        distance, offset, _, place = coolers[line[allowed]]
        places = ", ".join(f"{along[index]:.0f}" for index in line[:8]) + ("…" if len(line) > 8 else "")
        cause = tr(
            "One line passes {count} coolers (wreaths or {surfaces}, at {places} m), so heat is no longer a choice: "
            "a track of this length has room for {allowed}.",
            count=len(line),
            surfaces=any_of(cooling),
            places=places,
            allowed=allowed,
        )
        mend = tr("Remove some, or put two level with each other so that a rider must choose.")
        yield Problem("warning", place, distance, offset, cause, mend)


def out_of_order(spec: TrackSpec) -> Iterator[Problem]:
    mends = tr("Put them in order, or run `elfzero track calibrate`."), tr("Put them in order, or press C.")
    if not spec.speeds.easy <= spec.speeds.normal <= spec.speeds.hard:
        yield Problem("warning", ("speeds",), None, 0.0, tr("The speeds don't rise from easy to hard."), *mends)
    times = [time for time in (spec.medals.gold, spec.medals.silver, spec.medals.bronze) if time is not None]
    if times != sorted(times):
        yield Problem("warning", ("medals",), None, 0.0, tr("The times don't rise from gold to bronze."), *mends)
