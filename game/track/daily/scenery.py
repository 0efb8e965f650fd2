"""Set out a shipped track's scenery along a day's track, in the order that it has there, wherever there is room."""

import math
from collections.abc import Iterator, Sequence

import numpy as np
from msgspec.structs import replace

from game.track.built import Track
from game.track.daily.dice import Dice
from game.track.daily.ride import Ride
from game.track.lands import ALOFT
from game.track.scenery import SCENERY
from game.track.schema import ScenerySpec
from game.track.stances import footprints, stances

Span = tuple[float, float]

_MOST_PIECES = 900
_LOW, _FLAT = 2.8, 0.5  # nothing higher may stand before the side camera; anything may stand on what is lower
_SIGHT = (6.0, 13.0, 20.0), 4.0  # circles beyond the right rail that are kept for that camera, and their radius
_OVERLAP = 0.7  # of their radii, by which two pieces must be apart
_UNDER_AN_ARCH = "start", "link", "bend", "slalom", "sheet of ice", "skittle alley", "crosswind", "set of belts"


def scenery_for(track: Track, ride: Ride, model: Track, dice: Dice) -> list[ScenerySpec]:
    aloft = ride.place.land in ALOFT
    plot, pieces = _Plot(track, ride, aloft), list(_one_by_one(model, aloft))
    landmarks = {piece.kind: piece for piece in pieces if SCENERY[piece.kind].landmark}.values()
    gates = [piece for piece in landmarks if SCENERY[piece.kind].spans]
    for part, start in zip(ride.layout.parts, ride.starts, strict=False):
        if part.name == "gateway" and gates:
            plot.put(replace(dice.pick(gates), at=round(start + part.length / 2)), anywhere=True)
    sights = dice.shuffled(piece for piece in landmarks if piece not in gates) * round(track.length / 1300)
    for number, piece in enumerate(sights):
        places = ((number + dice.between(5, 95) / 100) * track.length / len(sights) for _ in range(20))
        any(plot.put(replace(piece, at=round(at))) for at in places)
    shift, rounds = dice.between(0, int(model.length)), range(math.ceil(track.length / model.length))
    rest = (piece for piece in pieces if not SCENERY[piece.kind].landmark)
    for piece in sorted(rest, key=lambda piece: -SCENERY[piece.kind].height * piece.size):
        for number in rounds:
            plot.put(replace(piece, at=round((piece.at + shift) % model.length + number * model.length, 1)))
    return plot.placed


def _one_by_one(model: Track, aloft: bool) -> Iterator[ScenerySpec]:
    """Each copy beside its main line, with its `offset` from the rail. Those that rely on its land are left out."""
    for piece in model.spec.scenery:
        kind = SCENERY[piece.kind]
        if not aloft and (piece.height or piece.on != "usual"):
            if not kind.landmark or kind.spans:
                continue
            piece = replace(piece, height=0.0, on="usual")
        for one in stances(model, piece) if kind.landmark or not piece.branch else ():
            rail = model.way_named(piece.branch).half_width(one.at)
            offset, single = one.out + rail, replace(piece, at=one.at, length=0.0, every=10.0, scatter=0.0, branch="")
            if kind.spans and one.on_deck:
                yield replace(single, offset=0.0)
            elif not one.on_deck:
                turn = round(math.degrees(one.yaw)) % 360 if piece.scatter else piece.turn
                yield replace(single, offset=offset - math.copysign(rail, offset), size=round(one.scale, 2), turn=turn)


class _Plot:
    def __init__(self, track: Track, ride: Ride, aloft: bool) -> None:
        self._track = track
        self.placed: list[ScenerySpec] = []
        steep = (land for land in track.spec.land if not aloft and land.kind != "lake")
        self._shaped = [(land.at - 15, land.at + land.length + 15) for land in steep]
        self._shaped += [(hazard.start - 8, hazard.end + 8) for hazard in track.hazards if hazard.kind == "train"]
        self._shaped += [(gap.start - 6, gap.end + 6) for gap in track.gaps]
        self._shaped += [(at - 45, at + 45) for at in ride.layout.bridge]
        parts = zip(ride.layout.parts, ride.starts, strict=False)
        self._busy = [(at - 3, at + part.length + 3) for part, at in parts if part.name not in _UNDER_AN_ARCH]
        self._busy += [(0, 20)]
        lines = [(way.line, np.arange(0, len(way.line.points), 2)) for way in track.ways]
        self._decks = np.vstack(
            [np.column_stack([line.points[rows, :2], line.half_widths[rows]]) for line, rows in lines]
        )
        outs, radius = _SIGHT
        seen = [line.beside(rows[::3], line.half_widths[rows[::3]] + out) for line, rows in lines for out in outs]
        self._sight = np.pad(np.vstack(seen), ((0, 0), (0, 1)), constant_values=radius)
        self._taken = np.empty((0, 3))

    def put(self, piece: ScenerySpec, anywhere: bool = False) -> bool:
        track, kind, arch = self._track, SCENERY[piece.kind], not piece.offset
        if piece.at >= track.length or len(self.placed) >= _MOST_PIECES:
            return False
        if not anywhere and _within(piece.at, self._shaped + self._busy * arch):
            return False
        if not arch:
            offset = piece.offset + math.copysign(track.half_width(piece.at), piece.offset)
            piece = replace(piece, offset=round(offset, 1))
        circles, height = np.array(footprints(track, piece)), kind.height * piece.size
        if _meet(circles, self._decks) or (height > _LOW and not arch and _meet(circles, self._sight)):
            return False
        if height > _FLAT:
            if _meet(circles, self._taken, _OVERLAP):
                return False
            self._taken = np.vstack([self._taken, circles])
        self.placed.append(piece)
        return True


def _within(at: float, spans: Sequence[Span]) -> bool:
    return any(start < at < end for start, end in spans)


def _meet(circles: np.ndarray, others: np.ndarray, share: float = 1.0) -> bool:
    x, y, radii = circles.T[:, :, None]
    return bool(((others[:, 0] - x) ** 2 + (others[:, 1] - y) ** 2 < ((others[:, 2] + radii) * share) ** 2).any())
