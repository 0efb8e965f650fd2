"""The ramps' arcs. Riding them takes a while, so it is done a little in each frame that the track stays the same."""

import math
import time
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from game.editor.editing.items import Ref, Selection
from game.editor.scene.pins import Pin
from game.text import Phrase
from game.track import Ramp, Track
from game.track.line import Floats
from game.ui.palette import BLUE, GREEN, ORANGE, RED, faded
from game.view.marks import Marks, Style, ground_points
from game.workshop.arcs import DRIVES, Arc, Ending
from game.workshop.jumps import Jump
from game.workshop.nouns import noun

ARC_STYLES = {"throttle": (BLUE, Style.DISC), "turbo": (ORANGE, Style.DIAMOND), "cane": (RED, Style.TRIANGLE)}
_TAGS: dict[Ending, Phrase] = {
    "clean": Phrase("{speed} {metres:.0f} m, clean"),
    "bottomed": Phrase("{speed} {metres:.0f} m, hard"),
    "rough": Phrase("{speed} {metres:.0f} m, rough"),
    "cased": Phrase("{speed} {metres:.0f} m, cased"),
    "wipeout": Phrase("{speed} wipes out"),
    "rail": Phrase("{speed} hits the rail"),
    "stall": Phrase("{speed} stalls"),
    "fell": Phrase("{speed} falls"),
    "ceiling": Phrase("{speed} hits the ceiling"),
}
_TAG_HEIGHTS = (-24, 24, -46)
_SECONDS_A_FRAME = 0.005  # no ride is begun after this


class _Ridden(NamedTuple):
    ramp: Ramp
    arcs: list[Arc]
    marks: Marks


class JumpMarks:
    def __init__(self) -> None:
        self.version = 0  # goes up whenever an arc has changed
        self._track: Track | None = None
        self._ridden: list[_Ridden | None] = []  # for each ramp, perhaps from before an edit
        self._rides: Iterator[None] | None = None
        self._focus: Floats = np.zeros(3)
        self._selection: Selection = frozenset()

    @property
    def up_to_date(self) -> bool:
        return self._rides is None

    def catch_up(self, track: Track, selection: Selection, focus: Floats) -> None:
        """The selected ramps come first, and then those nearest to the focus."""
        self._selection, self._focus = selection, focus
        if track is not self._track:
            self._ridden, self._track = self._carried_to(track), track
            self._rides = self._ride(track)
        elif self._rides is not None:
            deadline = time.perf_counter() + _SECONDS_A_FRAME
            for _ in self._rides:
                if time.perf_counter() > deadline:
                    return
            self._rides = None

    def draw(self, track: Track, marks: Marks) -> Iterator[Pin]:
        for row, (ramp, ridden) in enumerate(zip(track.ramps, self._ridden, strict=True)):
            if ridden is None or ramp.lip is None:
                continue
            if ridden.ramp != ramp:
                _draw_moved(track, ridden, ramp, marks)
                continue
            marks.extend(ridden.marks)
            if Ref("ramps", row) in self._selection and len(self._selection) < 4:
                for arc, raised in zip(ridden.arcs, _TAG_HEIGHTS, strict=True):
                    text = _TAGS[arc.ending](
                        speed=noun(arc.name), metres=math.dist(arc.points[0, :2], arc.points[-1, :2])
                    )
                    yield Pin("tag", text, arc.points[-1], furthest=0.7, raised=raised)

    def _carried_to(self, track: Track) -> list[_Ridden | None]:
        """Until they are ridden again, ramps keep the arcs that they had."""
        old = self._track
        if old is None or [way.line for way in old.ways] != [way.line for way in track.ways]:
            return [None] * len(track.ramps)
        if len(old.ramps) == len(track.ramps):
            return self._ridden
        known = dict(zip(old.ramps, self._ridden, strict=True))
        return [known.get(ramp) for ramp in track.ramps]

    def _ride(self, track: Track) -> Iterator[None]:
        """Pauses after each arc."""
        due = {row for row, ramp in enumerate(track.ramps) if ramp.lip is not None}
        feet = ground_points(track, [ramp.start for ramp in track.ramps], 0)
        while due:
            rows = [ref.row for ref in self._selection if ref.table == "ramps" and ref.row in due] or list(due)
            row = rows[int(np.abs(feet[rows] - self._focus).sum(axis=1).argmin())]
            due.remove(row)
            jump, arcs, old = Jump(track, track.ramps[row]), [], self._ridden[row]
            for drive in DRIVES:
                arcs.append(jump.arc(drive))
                yield
            if old is None or old.ramp != jump.ramp or not all(map(_alike, old.arcs, arcs)):
                self._ridden[row] = _Ridden(jump.ramp, arcs, _marks(track, jump.ramp, arcs))
                self.version += 1


def _alike(one: Arc, other: Arc) -> bool:
    return one.ending == other.ending and np.array_equal(one.points, other.points)


def _marks(track: Track, ramp: Ramp, arcs: list[Arc]) -> Marks:
    marks, way = Marks(), track.way(ramp.way)
    if ramp.crest is not None:
        rail = way.half_width(ramp.crest)
        across = np.clip(ramp.offset + np.linspace(-0.5, 0.5, 9) * ramp.width, -rail, rail)
        marks.line(ground_points(way, ramp.crest, across), GREEN, 2, Style.DASHED)
    for arc in reversed(arcs):
        colour, dot = ARC_STYLES[arc.name]
        marks.line(arc.points, colour, 3, Style.PLAIN)
        marks.dots(arc.points[-1], colour, 4.5, dot)
        if arc.ending not in ("clean", "bottomed"):
            marks.dots(arc.points[-1], colour, 10, Style.RING)
    return marks


def _draw_moved(track: Track, ridden: _Ridden, ramp: Ramp, marks: Marks) -> None:
    """Faintly, where they would be if they went along with their ramp."""
    along, across = ramp.start - ridden.ramp.start, ramp.offset - ridden.ramp.offset
    for arc in reversed(ridden.arcs):
        points = ground_points(track.way(ramp.way), arc.distances + along, arc.offsets + across)
        points[:, 2] = arc.points[:, 2] + points[0, 2] - arc.points[0, 2]
        marks.line(points, faded(ARC_STYLES[arc.name][0], 0.45), 3, Style.PLAIN)
