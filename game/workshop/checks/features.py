"""Checks of ramps, surfaces, obstacles and pickups."""

from collections.abc import Iterator

import numpy as np

from game.datafile.mistakes import Place
from game.modes.setup import MAX_RIDERS
from game.sim import default_tuning
from game.sim.grid import grid_place
from game.sim.rider import LENGTH
from game.text import Phrase, tr
from game.track import Track, Way, misfits
from game.track.schema import PLACED, TrackSpec
from game.track.surfaces import PATCH_KINDS
from game.workshop.lanes import slows
from game.workshop.nouns import any_of, noun
from game.workshop.problems import Problem

# A line may pass two coolers in 45 seconds, at about this speed.
METRES_PER_COOLER = 45 * 24.5 / 2
_STEEPEST_CROSSING = 0.35


def off_the_track(track: Track) -> Iterator[Problem]:
    for key in PLACED:
        for index, piece in enumerate(getattr(track.spec, key)):
            thing = tr("scenery") if key == "scenery" else noun(getattr(piece, "kind", "gap"))
            offset = 0.0 if key == "scenery" else getattr(piece, "offset", 0.0)
            yield from misplaced(track.way_named(piece.branch), (key, index), thing, piece.at, offset)
    for index, obstacle in enumerate(track.obstacles if track.gaps else ()):
        if (gap := track.way(obstacle.way).gap_at(obstacle.distance)) is not None:
            cause = tr("The {thing} stands in a gap, where nobody meets it.", thing=noun(obstacle.kind))
            mend = tr("Move it before {start:.0f} m or past {end:.0f} m.", start=gap.start, end=gap.end)
            spot = obstacle.distance, obstacle.offset
            yield Problem("warning", ("obstacles", index), *spot, cause, mend, way=obstacle.way)


def misplaced(way: Way, place: Place, thing: str, distance: float, offset: float) -> Iterator[Problem]:
    if distance > way.length:
        cause = tr("The {thing} is at {distance:g} m, past the end of the track.", thing=thing, distance=distance)
        mend = tr("Move it before {end} m, or remove it.", end=int(way.length))
        yield Problem("error", place, way.length, 0.0, cause, mend)
    elif abs(offset) > (rail := way.half_width(distance)):
        off = Phrase("The {thing} is off the track: its offset is {offset:g}, and the rail is at {rail:.1f} m.")
        mend = tr("Bring the offset within ±{room}.", room=int(rail - 1))
        cause = off(thing=thing, offset=offset, rail=rail)
        yield Problem("error", place, distance, offset, cause, mend, way=way.owner_of(distance).number)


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
        *((("gaps", i), "gap", g.start, g.end, 0.0) for i, g in enumerate(track.gaps)),
        *((("hazards", i), h.kind, h.start, h.end, h.offset) for i, h in enumerate(track.hazards)),
        *((("branches", i), "branch", b.meets, b.joins, 0.0) for i, b in enumerate(track.branches)),
    ]
    for place, kind, start, end, offset in spans:
        if end > back and start <= track.length:
            cause = tr(
                "The {thing} is on the grid, which takes the last {grid:.0f} m of the lap.", thing=noun(kind), grid=grid
            )
            yield Problem("error", place, start, offset, cause, tr("Have it end before {grid} m.", grid=int(back)))


def coolers_allowed(length: float) -> int:
    return max(round(length / METRES_PER_COOLER), 1)


def too_many_coolers(track: Track) -> Iterator[Problem]:
    spec, tuning = track.spec, default_tuning()
    cooling = [kind for kind in PATCH_KINDS if tuning.surfaces[kind].cools]
    reach = tuning.contact.pickup_radius
    coolers: list[tuple[float, float, float, tuple[str, int]]] = sorted(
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
    ways = np.array([track.way_named(getattr(spec, key)[row].branch).number for *_, (key, row) in coolers])
    forks = np.array([fork.number if (fork := track.fork_at(at)) else 0 for at in along.tolist()])
    most, before = np.ones(len(coolers), int), [-1] * len(coolers)
    for index in range(1, len(coolers)):
        swerve = np.abs(across[:index] - across[index]) - reaches[:index] - reaches[index]
        run = along[index] - along[:index]
        parted = (forks[:index] == forks[index]) & (ways[:index] != ways[index])
        chains = np.where((swerve <= run * _STEEPEST_CROSSING) & (run > LENGTH) & ~parted, most[:index], 0)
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
        yield Problem("warning", place, distance, offset, cause, mend, way=int(ways[line[allowed]]))


def out_of_order(spec: TrackSpec) -> Iterator[Problem]:
    mends = tr("Put them in order, or run `elfzero track calibrate`."), tr("Put them in order, or press C.")
    if not spec.speeds.easy <= spec.speeds.normal <= spec.speeds.hard:
        yield Problem("warning", ("speeds",), None, 0.0, tr("The speeds don't rise from easy to hard."), *mends)
    times = [time for time in (spec.medals.gold, spec.medals.silver, spec.medals.bronze) if time is not None]
    if times != sorted(times):
        yield Problem("warning", ("medals",), None, 0.0, tr("The times don't rise from gold to bronze."), *mends)
