"""Checks of where jumps fly and land."""

import math
from collections.abc import Iterator

import numpy as np

from game.sim.rider import LENGTH
from game.text import Phrase, tr
from game.track import Hazard, Obstacle, Track
from game.workshop.arcs import Arc
from game.workshop.jumps import Flight, cover_at, flights
from game.workshop.nouns import noun
from game.workshop.overlaps import Overlap
from game.workshop.problems import Problem
from game.workshop.sections import Sky, takes
from game.workshop.ways import on_one_lap, past

LANDING_ROOM = 6.0
_RIDER_UNDER_A_DECK = 3.5
_AT_THE_MOUTH = 2.5  # an arc's points are nearer together than this
_BY_LEANING = 1.0  # how much higher a rider can hold a jump
_INTO_THE_RAIL = Phrase("At {speed} speed the jump lands off the track: it meets the rail at {at:.0f} m.")
_OVER_THE_EDGE = Phrase("At {speed} speed the jump lands off the track: it goes over the edge at {at:.0f} m.")
_INTO_THE_MOUTH = Phrase("At {speed} speed the jump flies into the mouth of the {cover}, at {at:.0f} m.")
_INTO_THE_CEILING = Phrase("At {speed} speed the jump flies into the ceiling of the {cover}, at {at:.0f} m.")


def bad_jumps(track: Track, meetings: list[Overlap]) -> Iterator[Problem]:
    dangers: list[tuple[str, int, Obstacle | Hazard, float, float]] = [
        *(("obstacles", n, o, o.distance, o.distance) for n, o in enumerate(track.obstacles) if o.hard),
        *(("hazards", n, h, h.start, h.end) for n, h in enumerate(track.hazards) if h.strikes),
    ]
    starts, ends = np.array([danger[3:] for danger in dangers]).reshape(-1, 2).T
    for jump in flights(track):
        if jump.ramp.start > track.length - 1:
            continue
        yield from _bad_flight(track, jump, meetings)
        if not (landings := [arc.landing for arc in jump.arcs if arc.ending not in ("fell", "ceiling")]):
            continue
        nearest, furthest = min(landings) - LANDING_ROOM, max(landings) + LANDING_ROOM
        beyond = past(track, nearest, ends)
        for index in np.flatnonzero((beyond >= 0) & (beyond <= furthest - nearest + ends - starts)):
            key, number, thing, *_ = dangers[index]
            sweeps = isinstance(thing, Hazard) and not thing.forward
            shared = on_one_lap(track, (jump.ramp.way, jump.lip), (thing.way, thing.distance))
            if shared and (sweeps or jump.covers(thing.offset)):
                cause = tr(
                    "The jump from {table} #{number} lands on this {thing}: riders come down between "
                    "{first:.0f} m and {last:.0f} m, and can't dodge in the air.",
                    table=jump.table,
                    number=jump.number + 1,
                    thing=noun(thing.kind),
                    first=min(landings),
                    last=max(landings),
                )
                end = math.ceil(furthest + thing.distance - starts[index])
                mend = tr("Move it past {end} m, or lower the {ramp}.", end=end, ramp=noun(jump.ramp.kind))
                yield Problem("error", (key, number), thing.distance, thing.offset, cause, mend, way=thing.way)


def _bad_flight(track: Track, jump: Flight, meetings: list[Overlap]) -> Iterator[Problem]:
    ramp, name = jump.ramp, noun(jump.ramp.kind)
    spot = (jump.table, jump.number), ramp.start, ramp.offset
    if fault := next(filter(None, (_fault(track, jump, arc) for arc in jump.arcs)), None):
        yield Problem("error", *spot, *fault, way=ramp.way)
    elif ramp.kind == "double" and jump.furthest + LENGTH / 2 < (crest := ramp.crest or 0.0):
        best = max(jump.arcs, key=lambda arc: arc.landing)
        short = Phrase("No speed clears the double: at {speed} speed the jump comes down {metres} m before the crest.")
        cause = short(speed=noun(best.name), metres=math.ceil(crest - best.landing))
        mend = tr("Shorten its gap (`top`), make its takeoff steeper, or put a cane before it.")
        yield Problem("warning", *spot, cause, mend, way=ramp.way)
    for meeting in meetings:
        if meeting.crosses and track.way(ramp.way).has(meeting.lower_way, meeting.lower):
            under = jump.lip + track.gap(jump.lip, meeting.lower) + np.arange(-8, 9, 2)
            highest = max(np.interp(under, arc.distances, arc.heights).max() for arc in jump.arcs)
            if highest > max(meeting.headroom - _RIDER_UNDER_A_DECK, 1.0):
                cause = tr("The jump flies into the bridge at {at:.0f} m.", at=meeting.lower)
                yield Problem("error", *spot, cause, tr("Move or lower the {ramp}.", ramp=name), way=ramp.way)


def _fault(track: Track, jump: Flight, arc: Arc) -> tuple[str, str] | None:
    """The cause and the mend. A fall into a gap is the gap's to answer for."""
    way, name = track.way(jump.ramp.way), noun(jump.ramp.kind)
    if arc.ending == "ceiling" and (cover := cover_at(way, arc.landing)) is not None:
        struck = _INTO_THE_MOUTH if past(way, cover.start, arc.landing) < _AT_THE_MOUTH else _INTO_THE_CEILING
        mend = tr("Lower or move the {ramp}, or raise the {cover}'s `height`.", ramp=name, cover=noun(cover.kind))
        return struck(speed=noun(arc.name), cover=noun(cover.kind), at=arc.landing), mend
    if arc.ending == "rail" or (arc.ending == "fell" and abs(arc.offsets[-1]) > way.half_width(arc.landing)):
        astray = _INTO_THE_RAIL if arc.ending == "rail" else _OVER_THE_EDGE
        mend = tr("Lower or lengthen the {ramp}, or move it to where the track runs straighter.", ramp=name)
        if jump.ramp.kind == "drum":
            mend = tr("Lower the drum's `speed`, or move it to where the track runs straighter.")
        return astray(speed=noun(arc.name), at=arc.landing), mend
    return None


def out_of_reach(track: Track) -> Iterator[Problem]:
    sky = Sky(track)
    for index, spec in enumerate(track.spec.pickups):
        if not spec.height or spec.at > track.length:
            continue
        way = track.way_named(spec.branch).number
        highest = max(map(max, sky.heights(way, spec.at, spec.offset)), default=0.0)
        # A slower rider passes at every height below the highest.
        if not takes(spec.height, min(highest + _BY_LEANING * bool(highest), spec.height)):
            hangs = Phrase("Nothing reaches the {thing}: it is {height:g} m up, and riders pass {most:.1f} m up.")
            cause = hangs(thing=noun(spec.kind), height=spec.height, most=highest)
            mend = tr("Lower it, or hang it on the arc of a jump.")
            yield Problem("warning", ("pickups", index), spec.at, spec.offset, cause, mend, way=way)
