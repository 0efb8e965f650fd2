"""Badges and labels that are pinned to places in the scene."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike
from panda3d.core import NodePath, PandaNode

from game.editor.scene.camera import EditorCamera
from game.editor.scene.icons import icon
from game.editor.scene.styles import group_mark, severity_mark
from game.track.line import Floats
from game.ui import font
from game.ui.drawing import Drawing
from game.ui.palette import CREAM, GOLD, ICE, INK, NIGHT, RED, WHITE, faded

_MOST = 160
_WAYPOINT = 7.0  # layout units round one that are kept clear
# Where a pin that would cover a waypoint is tried instead, the nearest first.
_ASIDE = np.array(
    [
        (0, 0),
        *(
            (x * far, y * far)
            for far in (20, 34, 50, 70)
            for x, y in ((0, 1), (0, -1), (-1, 0), (1, 0), (-0.75, 0.75), (0.75, 0.75), (-0.75, -0.75), (0.75, -0.75))
        ),
    ]
)


class Pin(NamedTuple):
    kind: str  # "badge", "problem", "number", "note" or "tag"
    text: str
    point: ArrayLike
    detail: str = ""  # a tag's group, or whether a badge is "selected" or "hard"
    nearest: float = 0.0  # it shows between these scales, in metres to a layout unit
    furthest: float = float("inf")
    raised: float = 0.0


class Pins:
    def __init__(self, parent: NodePath, *, on_top: bool) -> None:
        self._node = parent.attach_new_node("pins", int(on_top))
        self._shown: tuple[object, int, object] = (None, -1, None)

    def show(self, pins: Sequence[Pin], camera: EditorCamera, clear_of: Floats | None = None) -> None:
        """They step aside from the places to keep `clear_of`, or hide. Given the same again, it does nothing."""
        if pins is self._shown[0] and camera.version == self._shown[1] and clear_of is self._shown[2]:
            return
        self._shown = (pins, camera.version, clear_of)
        self._node.node().remove_all_children()
        places, scales = camera.project(np.array([pin.point for pin in pins]))
        limits = np.array([(pin.nearest, pin.furthest) for pin in pins]).reshape(-1, 2)
        seen = camera.on_screen(places) & (limits[:, 0] <= scales) & (scales < limits[:, 1])
        for index in np.flatnonzero(seen)[-_MOST:].tolist():
            pin = pins[index]
            picture, half = _picture(pin.kind, pin.text, pin.detail)
            place = places[index] + (0, pin.raised)
            if clear_of is not None and len(clear_of):
                if (aside := _aside(place, half, clear_of)) is None:
                    continue
                place += aside
            holder = self._node.attach_new_node("pin")
            holder.set_pos(place[0], 0, place[1])
            holder.attach_new_node(picture)


def _aside(place: Floats, half: Floats, waypoints: Floats) -> Floats | None:
    """The least move that uncovers them all."""
    apart = waypoints - place
    near = apart[(np.abs(apart) < half + _WAYPOINT + _ASIDE.max()).all(axis=1)]
    clear = np.flatnonzero(~(np.abs(near - _ASIDE[:, None]) < half + _WAYPOINT).all(axis=2).any(axis=1))
    return _ASIDE[clear[0]] if len(clear) else None


@lru_cache(maxsize=600)
def _picture(kind: str, text: str, detail: str) -> tuple[PandaNode, Floats]:
    """And half of its width and height."""
    art, width = Drawing(), font.text_width(text, 13) + 11 if kind in ("number", "note") else 25.0
    if kind == "badge":
        art.disc(0, 0, 12.5 if detail == "selected" else 10.8, {"selected": GOLD, "hard": RED}.get(detail, WHITE))
        art.disc(0, 0, 9.6, NIGHT)
        icon(art, 0, 0, 0.64, text)
    elif kind == "problem":
        severity_mark(art, 0, 0, text)
    elif kind == "number":
        art.box(0, 0, max(width, 21), 21, 7, INK)
        art.box(0, 0, max(width - 3, 18), 18, 6, GOLD if detail == "selected" else WHITE)
        art.text(text, 0, 0, 13, INK)
    elif kind == "note":
        art.box(0, 0, width, 17, 7, faded(NIGHT, 0.55))
        art.text(text, 0, 0, 13, ICE)
    else:
        text, indent = font.shortened(text, 13, 130), 14 if detail else 0
        width = font.text_width(text, 13) + 14 + indent
        art.box(0, 0, width, 20, 8, faded(INK, 0.88))
        art.text(text, indent / 2, 0, 13, CREAM)
        if detail:
            group_mark(art, 11 - width / 2, 0, detail, 4.5)
    return art.attach(NodePath("picture")).node(), np.array([max(width, 21) / 2, 12.5])
