"""Checks of moving hazards."""

import math
from collections.abc import Iterator

import numpy as np

from game.sim import default_tuning
from game.sim.heat import top_speed
from game.text import Phrase, tr
from game.track import Hazard, Track, Way
from game.track.schema import HazardKind
from game.workshop.excerpt import remembered
from game.workshop.nouns import noun
from game.workshop.passage import Block, Stretch, can_pass
from game.workshop.problems import Problem
from game.workshop.sections import Sky
from game.workshop.ways import metres_on

_TOGETHER = 15.0  # hazards nearer than this leave no room to stop and wait between them
_AROUND = 10.0  # metres before and after them in which obstacles count
_MOST_TOGETHER = 12
_MENDS: dict[HazardKind, Phrase] = {
    "train": Phrase("Lengthen its `period`, or make it shorter or faster."),
    "snowball": Phrase("Make it narrower, move it to one side, or lengthen its `period`."),
    "bell": Phrase("Make it narrower, let it swing further (`length`), or widen the track."),
    "conveyor": Phrase("Make it narrower or slower."),
}

_passable: dict[object, bool] = {}


def blocked_ways(track: Track) -> Iterator[Problem]:
    if not track.hazards:
        return
    sky = Sky(track)
    for way in track.ways:
        for numbers in _groups(track, way):
            if not _can_pass(track, way, sky, numbers, with_obstacles=True):
                yield _no_way_past(track, way, sky, numbers)


def _no_way_past(track: Track, way: Way, sky: Sky, numbers: list[int]) -> Problem:
    alone = (number for number in numbers if not _can_pass(track, way, sky, [number], with_obstacles=False))
    blamed = next(alone, None)
    hazard = track.hazards[number := numbers[-1] if blamed is None else blamed]
    thing = noun(hazard.kind)
    if blamed is not None and hazard.kind == "conveyor":
        cause = tr("There is no way past the conveyor: it fills the track, and outruns an overheated engine.")
    elif blamed is not None:
        cause = tr("There is no way past the {thing}: it meets every line, whenever a rider comes.", thing=thing)
    elif _can_pass(track, way, sky, numbers, with_obstacles=False):
        cause = tr("There is no way past the {thing}: hard obstacles close the lanes that it leaves.", thing=thing)
    else:
        shut = Phrase("There is no way past the {thing}: with the hazards from {start:.0f} m, it meets every line.")
        cause = shut(thing=thing, start=track.hazards[numbers[0]].start)
    spread = Phrase("Remove one of them, or move them {metres:.0f} m or more apart along the track.")
    mend = spread(metres=_TOGETHER) if blamed is None else _MENDS[hazard.kind]()
    return Problem("error", ("hazards", number), hazard.distance, hazard.offset, cause, mend, way=way.number)


def _groups(track: Track, way: Way) -> Iterator[list[int]]:
    """Of the way's own hazards, those that must be passed in one go. A long chain is taken a part at a time."""
    own = [n for n, hazard in enumerate(track.hazards) if hazard.way == way.number and _stops_riders(hazard)]
    group: list[int] = []
    reach = -math.inf
    for number in sorted(own, key=lambda number: track.hazards[number].start):
        if group and (track.hazards[number].start >= reach or len(group) == _MOST_TOGETHER):
            yield group
            group = []
        group.append(number)
        reach = max(reach, metres_on(way, track.hazards[number].end, _TOGETHER))
    if group:
        yield group


def _stops_riders(hazard: Hazard) -> bool:
    if hazard.kind != "conveyor":
        return hazard.strikes
    tuning = default_tuning()
    overheated = top_speed(tuning.drive.overheated, tuning.vehicles.sled, tuning)
    return hazard.forward < 0 and not hazard.period and hazard.speed >= overheated


def _can_pass(track: Track, way: Way, sky: Sky, numbers: list[int], with_obstacles: bool) -> bool:
    hazards = [track.hazards[number] for number in numbers]
    start, end = metres_on(way, hazards[0].start, -_AROUND), metres_on(way, max(h.end for h in hazards), _AROUND)
    distances = [start]
    while distances[-1] < end:
        distances.append(distances[-1] + 1 / way.row(distances[-1]).scale)
    air = tuple(round(sky.highest(way.number, at), 1) for at in distances)
    stretch = Stretch(tuple(distances), tuple(round(way.half_width(at), 2) for at in distances), air)

    def block(first: float, last: float, offset: float, width: float) -> Block:
        near, far = np.searchsorted(distances, [first, last]).tolist()
        return Block(near, far, offset - width / 2, offset + width / 2)

    belts = [block(h.start, h.end, h.offset, h.width) for h in hazards if h.kind == "conveyor"]
    hard = [o for o in track.obstacles if with_obstacles and o.hard and o.way == way.number]
    fixed = [block(o.distance, o.distance, o.offset, o.width) for o in hard if start <= o.distance <= end]
    if fixed and not can_pass(stretch, [], fixed):
        fixed = []  # a wall of them is the designer's own doing, and riders bounce over it
    moving = [hazard for hazard in hazards if hazard.kind != "conveyor"]
    key = stretch, *belts, *fixed, *(track.spec.hazards[number] for number in numbers)
    return remembered(_passable, key, lambda: can_pass(stretch, moving, belts + fixed))
