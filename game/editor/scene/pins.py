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
from game.ui import font
from game.ui.drawing import Drawing
from game.ui.palette import CREAM, GOLD, ICE, INK, NIGHT, RED, WHITE, faded

_MOST = 160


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
        self._shown: tuple[object, int] = (None, -1)

    def show(self, pins: Sequence[Pin], camera: EditorCamera) -> None:
        """Does nothing when given the same list for the same view."""
        if pins is self._shown[0] and camera.version == self._shown[1]:
            return
        self._shown = (pins, camera.version)
        self._node.node().remove_all_children()
        places, scales = camera.project(np.array([pin.point for pin in pins]))
        limits = np.array([(pin.nearest, pin.furthest) for pin in pins]).reshape(-1, 2)
        seen = camera.on_screen(places) & (limits[:, 0] <= scales) & (scales < limits[:, 1])
        for index in np.flatnonzero(seen)[-_MOST:].tolist():
            pin = pins[index]
            holder = self._node.attach_new_node("pin")
            holder.set_pos(places[index, 0], 0, places[index, 1] + pin.raised)
            holder.attach_new_node(_picture(pin.kind, pin.text, pin.detail))


@lru_cache(maxsize=600)
def _picture(kind: str, text: str, detail: str) -> PandaNode:
    art = Drawing()
    if kind == "badge":
        art.disc(0, 0, 12.5 if detail == "selected" else 10.8, {"selected": GOLD, "hard": RED}.get(detail, WHITE))
        art.disc(0, 0, 9.6, NIGHT)
        icon(art, 0, 0, 0.64, text)
    elif kind == "problem":
        severity_mark(art, 0, 0, text)
    elif kind == "number":
        art.box(0, 0, max(font.text_width(text, 13) + 11, 21), 21, 7, INK)
        art.box(0, 0, max(font.text_width(text, 13) + 8, 18), 18, 6, GOLD if detail == "selected" else WHITE)
        art.text(text, 0, 0, 13, INK)
    elif kind == "note":
        art.text(text, 0, 0, 13, faded(ICE, 0.9))
    else:
        text, indent = font.shortened(text, 13, 130), 14 if detail else 0
        width = font.text_width(text, 13) + 14 + indent
        art.box(0, 0, width, 20, 8, faded(INK, 0.88))
        art.text(text, indent / 2, 0, 13, CREAM)
        if detail:
            group_mark(art, 11 - width / 2, 0, detail, 4.5)
    return art.attach(NodePath("picture")).node()
