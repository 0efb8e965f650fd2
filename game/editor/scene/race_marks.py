"""A test race on the board: its riders and moving hazards at one tick, and the picked rider's path and trail."""

import math
from collections.abc import Callable

import numpy as np
from panda3d.core import NodePath

from game.editor.editing.film import Film, Frame, Part
from game.editor.editing.items import item, waypoints_of
from game.editor.editing.scrubber import Scrubber
from game.editor.scene.board import Board
from game.editor.scene.handles import handle_points
from game.editor.scene.layer_marks import path_points
from game.editor.scene.pins import Pin, Pins
from game.editor.scene.styles import GROUP_STYLES
from game.sim import TICK_RATE
from game.text import tr
from game.track import Track
from game.ui.canvas import show_if
from game.ui.palette import GOLD, ORANGE, RED, WHITE, Colour, faded
from game.view.actors.figure import Figure
from game.view.actors.toys import shade_as_toy
from game.view.hazards import Hazards
from game.view.marks import Marks, Style, mark_layer

ShirtColour = Callable[[int, str], Colour]  # by a rider's id and name

_ORDER = 30  # over the editor's other marks
_REACH = 10.0  # layout units
_FIGURES = 0.1  # metres to a layout unit, within which a rider is big enough to need no dot
_CLEAR_OF_THE_RIDER = 2.0  # metres
_HAZARD_DOTS = 0.4
_TRAIL_TICKS, _TRAIL_STEP = 4 * TICK_RATE, 4


def name_of(part: Part) -> str:
    return tr("Stand-in") if part.entrant.is_player else part.entrant.name


class RaceMarks:
    def __init__(self, scrubber: Scrubber, board: Board, screen: NodePath, shirt_colour: ShirtColour) -> None:
        self._scrubber, self._camera, self._shirt_colour = scrubber, board.camera, shirt_colour
        self._node = board.root.attach_new_node("test race")
        shade_as_toy(self._node)
        self._hazards: tuple[object, Hazards] | None = None  # and what they were built from
        self._layer = mark_layer(board.root, _ORDER)
        self._pins = Pins(screen, on_top=True)
        self._pinned: list[Pin] = []
        self._film: Film | None = None
        self._figures: dict[int, Figure] = {}
        self._shown: object = None
        self._followed: tuple[int | None, int] = (None, 0)
        self._following = False

    def rider_at(self, x: float, y: float) -> int | None:
        if (film := self._scrubber.film) is None:
            return None
        places, scales = self._camera.project([part.frames[self._scrubber.tick, :3] for part in film.parts])
        away = np.hypot(*(places - (x, y)).T)
        nearest = int(away.argmin())
        return nearest if away[nearest] < max(_REACH, 1.3 / scales[nearest]) else None

    def follow(self) -> None:
        """The camera keeps still until the picked rider would leave the view, and goes with them from then on."""
        scrubber = self._scrubber
        followed, self._followed = self._followed, (scrubber.picked, scrubber.tick)
        if scrubber.part is None or followed == self._followed:
            self._following &= scrubber.playing
            return
        point = scrubber.part.frames[scrubber.tick, :3]
        self._following |= not self._camera.shows(point)
        if self._following:
            self._camera.look_at(point)

    def draw(self, track: Track | None) -> None:
        scrubber, close = self._scrubber, self._camera.scale < _FIGURES
        if scrubber.film is not self._film:
            self._film, self._figures, self._shown, self._hazards = scrubber.film, {}, None, None
            self._node.node().remove_all_children()
        state = self._film and (track, scrubber.tick, scrubber.picked, close, self._camera.scale > _HAZARD_DOTS)
        if state != self._shown or (self._film is None and self._pinned):
            self._shown, marks, self._pinned = state, Marks(), []
            if self._film is not None and track is not None:
                self._pose_hazards(marks, track)
                if scrubber.part is not None:
                    _path_and_trail(marks, track, self._film, scrubber.part, scrubber.tick)
                for rider, part in enumerate(self._film.parts):
                    self._rider(marks, rider, part, close)
            marks.show_in(self._layer)
        self._pins.show(self._pinned, self._camera)

    def _pose_hazards(self, marks: Marks, track: Track) -> None:
        """From too far off to make them out, each is a dot."""
        if not track.spec.hazards and self._hazards is None:
            return
        if self._hazards is None or self._hazards[0] != track.spec.hazards:
            if self._hazards is not None:
                self._hazards[1].node.remove_node()
            self._hazards = track.spec.hazards, Hazards(self._node, track, (0.0, 1e6), calm=True)
        seconds = self._scrubber.tick / TICK_RATE
        self._hazards[1].pose(seconds)
        for hazard in track.hazards if self._camera.scale > _HAZARD_DOTS else ():
            bodies = [track.way(hazard.way).point(*body[:2]) for body in hazard.bodies(seconds)]
            marks.dots(bodies, RED, 3.5, Style.DIAMOND)

    def _rider(self, marks: Marks, rider: int, part: Part, close: bool) -> None:
        frame, picked = part.at(self._scrubber.tick), rider == self._scrubber.picked
        colour, point = self._shirt_colour(rider, part.entrant.name), frame[:3]
        if close:
            self._pose(rider, part, frame, colour)
        else:
            marks.dots(point, colour, 6, Style.SQUARE if part.entrant.is_player else Style.DISC)
        if rider in self._figures:
            show_if(self._figures[rider].node, close)
        if picked:
            marks.dots(point, GOLD, 24 if close else 12, Style.RING)
        if picked or (close and self._scrubber.picked is None):
            self._pinned.append(Pin("tag", name_of(part), point, raised=38 if close else 26))

    def _pose(self, rider: int, part: Part, frame: Frame, colour: Colour) -> None:
        entrant = part.entrant
        if rider not in self._figures:
            self._figures[rider] = Figure(self._node, entrant.vehicle, entrant.look, colour[:3], entrant.name)
        yaw, pitch, roll = map(math.degrees, (frame.yaw, frame.pitch, frame.roll))
        self._figures[rider].node.set_pos_hpr((frame.x, frame.y, frame.z), (yaw, pitch, roll))


def _path_and_trail(marks: Marks, track: Track, film: Film, part: Part, tick: int) -> None:
    """The trail runs some seconds each way, and is orange where the rival is off its path."""
    if (path := part.path_at(tick)) is not None:
        style, points = GROUP_STYLES[item(film.spec, path).group], path_points(track, film.spec, path)
        marks.line(points, faded(style.colour, 0.35), 16, Style.PLAIN)
        marks.line(points, style.colour, 4, style.line)
        marks.dots(handle_points(film.spec, track, waypoints_of(film.spec, path)), style.colour, 5, style.dot)
    ticks = np.arange(max(tick - _TRAIL_TICKS, 0), min(tick + _TRAIL_TICKS, len(part.frames)), _TRAIL_STEP)
    colours = np.tile(WHITE, (len(ticks), 1))
    for departure in part.departures:
        colours[(ticks >= departure.tick) & (ticks < departure.until)] = ORANGE
    points = part.frames[ticks, :3]
    clear = np.linalg.norm(points - part.frames[tick, :3], axis=1) > _CLEAR_OF_THE_RIDER
    for half in (clear & (ticks < tick), clear & (ticks > tick)):
        marks.line(points[half], colours[half], 2.5)
