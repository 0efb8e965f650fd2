"""The game's own obstacles, pickups, hazards and scenery, wherever they are big enough on screen to be seen."""

import math
from pathlib import Path

import numpy as np
from panda3d.core import NodePath, Vec3

from game.editor.scene.camera import EditorCamera
from game.editor.scene.handles import piece_points
from game.track import Track
from game.track.line import Floats
from game.track.obstacles import OBSTACLES
from game.track.schema import ObstacleSpec, PickupSpec, ScenerySpec
from game.track.stances import stances
from game.view.actors.colours import SHIRT_COLOURS
from game.view.actors.toys import give_paint, shade_as_toy, still_mesh
from game.view.actors.trackside import PICKUP_HEIGHT
from game.view.hazards import hazard_model
from game.view.world.placed import placed_node

# Metres to a layout unit.
_SEEN_WITHIN = {"obstacles": 0.2, "pickups": 0.2, "hazards": 0.5, "scenery": 1.0}
_FULL_DETAIL = 0.06
_MOST, _MOST_OF_A_ROW = 80, 12


class PieceModels:
    def __init__(self, parent: NodePath) -> None:
        self._toys, self._scenery = parent.attach_new_node("pieces"), parent.attach_new_node("scenery")
        shade_as_toy(self._toys)
        give_paint(self._toys, next(iter(SHIRT_COLOURS.values())))
        self._shown: object = None
        self._hazards: dict[object, NodePath] = {}
        self._kinds: dict[object, NodePath] = {}

    def show(
        self,
        track: Track | None,
        camera: EditorCamera,
        folder: Path | None,
        *,
        scenery: bool,
        hazards: bool,
        hurried: bool,
    ) -> None:
        """A hazard is slow to build, so while `hurried` one that has changed shows only as its outline."""
        if (state := (track, camera.version, folder, scenery, hazards, hurried)) == self._shown:
            return
        self._shown = state
        for node in (self._toys, self._scenery):
            node.node().remove_all_children()
        if track is None:
            return
        spec, tables = track.spec, ["obstacles", "pickups", *["hazards"] * hazards, *["scenery"] * scenery]
        things = [(table, row, thing) for table in tables for row, thing in enumerate(getattr(spec, table))]
        positions = np.vstack([piece_points(track)[table] for table in tables])
        places, scales = camera.project(positions)
        seen = np.flatnonzero((scales < [_SEEN_WITHIN[table] for table, _, _ in things]) & camera.on_screen(places))
        built, self._hazards = self._hazards, {}
        for index in seen[np.argsort(scales[seen])][:_MOST].tolist():
            table, row, thing = things[index]
            if table == "hazards":
                key = thing, track.way_named(thing.branch).line
                if key in built or not hurried:
                    self._hazards[key] = built.get(key) or hazard_model(track, track.hazards[row])
                    self._hazards[key].reparent_to(self._toys)
            elif table == "scenery":
                self._stand_scenery(track, thing, folder)
            else:
                self._stand_toy(track, thing, positions[index], 0 if scales[index] < _FULL_DETAIL else 1)

    def _stand_toy(self, track: Track, thing: ObstacleSpec | PickupSpec, position: Floats, detail: int) -> None:
        stand = self._toys.attach_new_node(thing.kind)
        stand.set_pos_hpr(Vec3(*position), (math.degrees(track.way_named(thing.branch).heading(thing.at)), 0, 0))
        parts = [(str(thing.kind), 0.0, PICKUP_HEIGHT)]
        if isinstance(thing, ObstacleSpec):
            stand.set_h(stand.get_h() + thing.turn)
            stand.set_scale(thing.size)
            parts = [(part.model, part.across, part.up) for part in OBSTACLES[thing.kind].pieces] or [
                (thing.kind, 0, 0)
            ]
        for model, across, up in parts:
            part = stand.attach_new_node(model)
            part.set_pos(across, 0, up)
            part.attach_new_node(still_mesh(model, detail))

    def _stand_scenery(self, track: Track, thing: ScenerySpec, folder: Path | None) -> None:
        if (key := (thing.kind, thing.file, folder)) not in self._kinds:
            self._kinds[key] = placed_node(*key)
        row = stances(track, thing)
        for x, y, z, yaw, scale, *_ in row[:: len(row) // _MOST_OF_A_ROW + 1]:
            stand = self._scenery.attach_new_node(thing.kind)
            stand.set_pos_hpr_scale((x, y, z + thing.height), (math.degrees(yaw), 0, 0), (scale, scale, scale))
            self._kinds[key].instance_to(stand)
