"""Pickups, fixed obstacles and the loose pieces of the ones that scatter."""

from __future__ import annotations

import math
from collections.abc import Sequence
from itertools import cycle

import numpy as np
from panda3d.core import BitMask32, Mat4, NodePath, PandaNode, Point3, Quat, TransformState, Vec3

from game.sim import RiderView, Snapshot
from game.sim.physics import plain
from game.sim.props import homes
from game.track.obstacles import OBSTACLES
from game.view.actors import toys
from game.view.actors.colours import SHIRT_COLOURS
from game.view.effects.quads import Picture, Record, Shading
from game.view.effects.sprites import Vector, facing, ground_under, laid, shadow, sprite_layer

PICKUP_HEIGHT = 1.45
_PICKUP_SCALE = 1.25

_GLOWS = {"cane": (1.0, 0.42, 0.55), "wreath": (0.3, 1.0, 0.55), "gift": (1.0, 0.8, 0.2)}
_WRAPPINGS = ("Holly red", "Sky blue", "Pine green", "Plum")
_CELL = 60.0  # metres; things are grouped so that whole cells are culled at once
_SPRITE_RANGE = 110.0
_LOOK_ROUND_AFTER = 10.0  # metres ridden
_MOST_HALOS = 20
_BEAD_SPACING, _MOST_BEADS = 0.65, 24


def trackside_models(race: Snapshot) -> set[str]:
    hard = {obstacle.kind for obstacle in race.track.obstacles if obstacle.hard}
    return {*hard, *(piece.model for _, piece, _ in homes(race.track)), *(pickup.kind for pickup in race.pickups)}


class _Watcher:
    """What is near one watched rider. Pickups are per rider, so only that rider's camera shows their glow."""

    def __init__(self, parent: NodePath[PandaNode], rider: RiderView, mask: BitMask32, room: int) -> None:
        self.rider, self.mask = rider, mask
        self.halos = sprite_layer(parent, "halos", room, toys.DRAW_ORDER - 1, nearer=0.9)
        self.halos.node.hide(BitMask32.all_on())
        self.halos.node.show(mask)
        self.looked_from = math.inf
        self.obstacles: list[int] = []
        self.pickups: list[int] = []
        self.glowing: list[int] = []
        self.taken: set[int] = set()


class Trackside:
    def __init__(
        self, parent: NodePath[PandaNode], race: Snapshot, watched: Sequence[int], detail_limits: Sequence[float]
    ) -> None:
        self._race, self._limits = race, detail_limits
        self._root = parent.attach_new_node("trackside")
        self._cells: dict[tuple[float, float], NodePath[PandaNode]] = {}
        room = 2 * _MOST_HALOS + 4 * _MOST_BEADS * any(pickup.height for pickup in race.pickups)
        self._watchers = [
            _Watcher(self._root, race.riders[n], BitMask32.bit(pane), room) for pane, n in enumerate(watched)
        ]
        self._place_obstacles()
        self._place_pickups()
        self.after_tick(race)

    def _place_obstacles(self) -> None:
        track = self._race.track
        self._obstacle_places = np.array([obstacle.position for obstacle in track.obstacles]).reshape(-1, 3)
        self._shadows = []
        for obstacle in track.obstacles:
            normal = track.way(obstacle.way).normal(obstacle.distance, obstacle.offset)
            wide, long = (half * obstacle.size for half in OBSTACLES[obstacle.kind].shadow)
            self._shadows.append(shadow(obstacle.position, normal, obstacle.yaw, (wide, long)))
            if obstacle.hard:
                node = self._add(obstacle.kind, obstacle.position)
                node.heads_up(node.get_pos() + Vec3(-math.sin(obstacle.yaw), math.cos(obstacle.yaw), 0), Vec3(*normal))
                node.set_scale(obstacle.size)

        wrappings = cycle(_WRAPPINGS)
        self._stacks: dict[int, list[tuple[NodePath[PandaNode], TransformState]]] = {}
        for index, piece, place in homes(track):
            home = place.set_scale(Vec3(track.obstacles[index].size))
            node = self._add(piece.model, plain(home.get_pos()))
            node.set_transform(home)
            toys.shrink_by_the_lens(node)
            if piece.model == "present":
                toys.give_paint(node, SHIRT_COLOURS[next(wrappings)])
            self._stacks.setdefault(index, []).append((node, home))

    def _place_pickups(self) -> None:
        self._pickup_places = np.array([pickup.position for pickup in self._race.pickups]).reshape(-1, 3)
        self._spin = toys.give_bones(spinning := NodePath("spinning"))
        toys.shrink_by_the_lens(spinning)
        self._pickups, self._glows = [], []
        for pickup in self._race.pickups:
            x, y, z = pickup.position
            centre, glow = (x, y, z + PICKUP_HEIGHT), _GLOWS[pickup.kind]
            self._pickups.append(self._add(pickup.kind, centre))
            self._pickups[-1].set_state(spinning.get_state())
            level, normal = ground_under(self._race.track.way(pickup.way), pickup.distance, pickup.offset)
            # One that hangs in the air has a string of beads down to the deck, to show what it is over.
            beads = np.arange(z + 0.2, z - pickup.height + 0.2, -_BEAD_SPACING)[:_MOST_BEADS]
            sprites = [facing(Picture.DROP, (x, y, bead), 0.18, (*glow, 0.95)) for bead in beads.tolist()]
            if level > z - pickup.height - 1:
                sprites.append(laid(Picture.RING, (x, y, level), normal, 0, (1.2, 1.2), (*glow, 0.8), Shading.PLAIN))
            self._glows.append([*sprites, facing(Picture.GLOW, centre, 2.0, (*glow, 0.55))])

    def after_tick(self, race: Snapshot) -> None:
        self._before, self._race = self._race.scattered, race
        for watcher in self._watchers:
            watcher.rider = race.riders[watcher.rider.id]
        for obstacle in self._before.keys() - race.scattered.keys():
            for node, home in self._stacks[obstacle]:
                node.set_transform(home)

    def draw(self, time: float, alpha: float, ground: list[Record]) -> None:
        """Move things, and add their shadows to the frame's list."""
        turn = Mat4.scale_mat(_PICKUP_SCALE) * Mat4.rotate_mat(time * 170 % 360, Vec3(0, 0, 1))
        self._spin[toys.Bone.FIXED] = turn * Mat4.translate_mat(0, 0, 0.16 * math.sin(time * 3.2))
        standing: set[int] = set()
        for watcher in self._watchers:
            if abs(watcher.rider.distance - watcher.looked_from) > _LOOK_ROUND_AFTER:
                self._look_round(watcher)
            self._show_pickups(watcher)
            standing.update(watcher.obstacles)
        for obstacle, poses in self._race.scattered.items():
            standing.discard(obstacle)
            earlier = self._before.get(obstacle, poses)
            for (node, _), old, new in zip(self._stacks[obstacle], earlier, poses, strict=True):
                before = Point3(*old.position)
                node.set_pos_quat(before + (Point3(*new.position) - before) * alpha, Quat(*new.quat))
        ground += [self._shadows[index] for index in standing]

    def _show_pickups(self, watcher: _Watcher) -> None:
        available = self._race.pickup_available
        taken = {index for index in (*watcher.pickups, *watcher.taken) if not available(watcher.rider, index)}
        for index in taken - watcher.taken:
            self._pickups[index].hide(watcher.mask)
        for index in watcher.taken - taken:
            self._pickups[index].show(watcher.mask)
        watcher.taken = taken
        glowing = [index for index in watcher.pickups if index not in taken]
        if glowing != watcher.glowing:
            watcher.glowing = glowing
            watcher.halos.show([sprite for index in glowing for sprite in self._glows[index]])

    def _add(self, model: str, position: Vector) -> NodePath[PandaNode]:
        cell = position[0] // _CELL, position[1] // _CELL
        if cell not in self._cells:
            self._cells[cell] = self._root.attach_new_node("cell")
        node = toys.still_toy(model, self._limits)
        node.reparent_to(self._cells[cell])
        node.set_pos(*position)
        return node

    def _look_round(self, watcher: _Watcher) -> None:
        rider = watcher.rider

        def nearest_first(places: np.typing.NDArray[np.float64]) -> list[int]:
            metres = np.linalg.norm(places - (rider.x, rider.y, rider.z), axis=1)
            return sorted(np.flatnonzero(metres < _SPRITE_RANGE).tolist(), key=lambda index: metres[index])

        watcher.looked_from = rider.distance
        watcher.obstacles, watcher.pickups = nearest_first(self._obstacle_places), nearest_first(self._pickup_places)
