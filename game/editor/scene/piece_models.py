"""The game's own obstacles and pickups, stood on the track wherever they are big enough on screen to be seen."""

import math

import numpy as np
from panda3d.core import NodePath, Vec3

from game.editor.scene.camera import EditorCamera
from game.track import Track
from game.track.obstacles import OBSTACLES
from game.track.schema import ObstacleSpec, PickupSpec
from game.view.actors.colours import SHIRT_COLOURS
from game.view.actors.toys import give_paint, shade_as_toy, still_mesh
from game.view.actors.trackside import PICKUP_HEIGHT
from game.view.marks import ground_points

SEEN_WITHIN = 0.2  # metres to a layout unit
_FULL_DETAIL = 0.06
_MOST = 80


class PieceModels:
    def __init__(self, parent: NodePath) -> None:
        self._node = parent.attach_new_node("pieces")
        shade_as_toy(self._node)
        give_paint(self._node, next(iter(SHIRT_COLOURS.values())))
        self._shown: tuple[Track | None, int] = (None, -1)

    def show(self, track: Track | None, camera: EditorCamera) -> None:
        if (track, camera.version) == self._shown:
            return
        self._shown = (track, camera.version)
        self._node.node().remove_all_children()
        if track is None:
            return
        things: list[ObstacleSpec | PickupSpec] = [*track.spec.obstacles, *track.spec.pickups]
        positions = ground_points(track, [thing.at for thing in things], [thing.offset for thing in things])
        places, scales = camera.project(positions)
        seen = np.flatnonzero((scales < SEEN_WITHIN) & camera.on_screen(places))
        for index in seen[np.argsort(scales[seen])][:_MOST].tolist():
            thing = things[index]
            stand = self._node.attach_new_node(thing.kind)
            stand.set_pos_hpr(Vec3(*positions[index]), (math.degrees(track.heading(thing.at)), 0, 0))
            pieces = OBSTACLES[thing.kind].pieces if isinstance(thing, ObstacleSpec) else ()
            whole = thing.kind, 0.0, 0.0 if isinstance(thing, ObstacleSpec) else PICKUP_HEIGHT
            for model, across, up in [(piece.model, piece.across, piece.up) for piece in pieces] or [whole]:
                part = stand.attach_new_node(model)
                part.set_pos(across, 0, up)
                part.attach_new_node(still_mesh(model, 0 if scales[index] < _FULL_DETAIL else 1))
