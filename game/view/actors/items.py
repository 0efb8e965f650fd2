"""Items that have been thrown or dropped."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from panda3d.core import NodePath, PandaNode, Point3, Vec3

from game.sim import ITEMS, Snapshot
from game.view.actors.toys import shrink_by_the_lens, still_toy
from game.view.effects.quads import Picture, Record
from game.view.effects.sprites import facing, ground_under, shadow

_SPREADING_TICKS = 12


@dataclass
class _Shown:
    node: NodePath[PandaNode]
    before: Point3
    now: Point3


class LooseItems:
    def __init__(self, parent: NodePath[PandaNode], race: Snapshot, detail_limits: Sequence[float]) -> None:
        self._parent, self._race, self._limits = parent, race, detail_limits
        # Loaded before the race, so that the first throw doesn't stall a frame.
        for item in ITEMS.values():
            if item.model and race.rules.items:
                still_toy(item.model, detail_limits)
        self._shown: dict[int, _Shown] = {}

    def after_tick(self, race: Snapshot) -> None:
        self._race = race
        gone, self._shown = self._shown, {}
        for item in race.items:
            if (model := ITEMS[item.kind].model) is None:
                continue
            now = Point3(item.x, item.y, item.z)
            shown = gone.pop(item.id, None)
            if shown is None:
                shown = _Shown(still_toy(model, self._limits), now, now)
                shown.node.reparent_to(self._parent)
                shown.node.set_pos(now)
                shrink_by_the_lens(shown.node)
                if ITEMS[item.kind].tactic == "drop":
                    _, normal = ground_under(race.track.way(item.way), item.distance, item.offset)
                    shown.node.heads_up(now + Vec3(0, 1, 0), Vec3(*normal))
            shown.before, shown.now = shown.now, now
            self._shown[item.id] = shown
        for shown in gone.values():
            shown.node.remove_node()

    def draw(self, time: float, alpha: float, ground: list[Record], badges: list[Record]) -> None:
        track = self._race.track
        for item in self._race.items:
            if (shown := self._shown.get(item.id)) is None:
                continue
            if ITEMS[item.kind].tactic == "drop":
                shown.node.set_scale(min(0.3 + (item.age + alpha) / _SPREADING_TICKS, 1))
                continue
            x, y, z = shown.before + (shown.now - shown.before) * alpha
            shown.node.set_pos_hpr(x, y, z, time * 540 % 360, 0, 20)
            level, normal = ground_under(track.way(item.way), item.distance, item.offset)
            ground.append(shadow((x, y, level), normal, 0.0, (0.65, 0.65), z - level))
            if item.locked:
                badges.append(facing(Picture.RING, (x, y, z), 1.4 - time * 4 % 0.8, (1.0, 0.1, 0.15, 0.9)))
