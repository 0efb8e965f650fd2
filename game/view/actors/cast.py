"""Everything on the track that moves, with its shadows and effects."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, NamedTuple, cast

from panda3d.core import BitMask32, Camera, NodePath, PTA_float, ShaderAttrib, TransparencyAttrib

from game.sim import NO_RIDER, TICK, RiderView, Snapshot, events
from game.view.actors.colours import shirt_colour, shirt_numbers
from game.view.actors.ghost import Ghost
from game.view.actors.items import LooseItems
from game.view.actors.racer import Racer
from game.view.actors.rider_sprites import badge_sprites, ground_sprites, marker_ring
from game.view.actors.sight import Sight
from game.view.actors.toys import DRAW_ORDER, shade_as_toy
from game.view.actors.trackside import Trackside
from game.view.effects.quads import Record
from game.view.effects.race_effects import RaceEffects
from game.view.effects.sprites import sprite_layer
from game.view.poses import Pose


class Budget(NamedTuple):
    """Metres from the camera out to which each level of detail is used, and how busy the effects are."""

    focus: tuple[float, ...]
    others: tuple[float, ...]
    pack: tuple[float, ...]  # for the others in a big field, or in split screen
    things: tuple[float, ...]
    density: int
    shader: str = "toy"


_FAR = 170.0
BUDGETS = {
    "low": Budget((5.4, 30, 60, _FAR), (0, 23, 55, 130), (0, 18, 42, 130), (0, 34, 130), 1, "toy_low"),
    "medium": Budget((30, 80, _FAR), (16, 60, _FAR), (12, 40, 90, _FAR), (16, 60, _FAR), 2),
    "high": Budget((60, _FAR), (40, 110, _FAR), (26, 80, _FAR), (40, 110, _FAR), 3),
}

_BIG_FIELD = 12  # riders
_DISTANT_POSE_SECONDS = 0.2
_EVERY_PANE = BitMask32.lower_on(4)
_FAINTEST_ATTACKER = 0.65
_GOLD = (1.0, 0.82, 0.12)


class Actors:
    """`watched` has a rider's id for each camera. The nth camera has the mask `BitMask32.bit(n)`."""

    def __init__(
        self,
        parent: NodePath[Any],
        race: Snapshot,
        watched: Sequence[int],
        *,
        quality: str,
        player_colour: int = 0,
        calm: bool = False,
        colour_blind: bool = False,
    ) -> None:
        self._budget = budget = BUDGETS[quality]
        self._race = race
        self._watched = watched
        self._others = budget.pack if len(race.riders) > _BIG_FIELD or len(watched) > 1 else budget.others
        self.ghost: Ghost | None = None
        self.root = parent.attach_new_node("actors")
        self._clock = PTA_float([0.0])
        self.root.set_shader_input("effect_time", self._clock)
        lighting = cast(ShaderAttrib, self.root.get_net_state().get_attrib(ShaderAttrib))
        self._night = lighting.get_shader_input("night").get_vector()[0] > 0

        self._toys = toys = self.root.attach_new_node("toys")
        shade_as_toy(toys, budget.shader)
        toys.set_bin("fixed", DRAW_ORDER)
        self.racers = []
        self._pointers = {}
        for rider, number in zip(race.riders, shirt_numbers(race.riders), strict=True):
            colour = shirt_colour(number, player_colour, colour_blind, rider.name)
            self.racers.append(Racer(race, rider, colour, budget.focus if rider.id in watched else self._others, calm))
            self.racers[-1].node.reparent_to(toys)
            if rider.id in watched and rider.is_player:
                self._pointers[rider.id] = colour if len(watched) > 1 else _GOLD
        faded = self.racers[0].node.copy_to(toys.attach_new_node("for the warm-up"))
        faded.set_transparency(TransparencyAttrib.M_alpha)
        faded.hide()
        self._trackside = Trackside(toys, race, watched, budget.things)
        self._items = LooseItems(toys, race, budget.things)
        self._effects = RaceEffects(self.root, race, watched, budget.density, DRAW_ORDER)
        room = 3 * len(race.riders)
        self._ground = sprite_layer(self.root, "shadows", room + 24 * len(watched), DRAW_ORDER - 2, nearer=0.9)
        self._ground.skip_mipmaps()
        self._badges = sprite_layer(self.root, "badges", room + 24, DRAW_ORDER + 9, nearer=0.5)

    def show_ghost(self, rider: RiderView | None) -> None:
        if self.ghost is None:
            self.ghost = None if rider is None else Ghost(self._toys, rider, self._budget.others)
        elif rider is None:
            self.ghost.node.remove_node()
            self.ghost = None
        else:
            self.ghost.after_tick(rider)

    def after_tick(self, race: Snapshot) -> None:
        self._race = race
        for racer, rider in zip(self.racers, race.riders, strict=True):
            racer.race, racer.rider = race, rider
        for event in race.events:
            if event.rider != NO_RIDER:
                self.racers[event.rider].react(event)
            if isinstance(event, events.Bumped | events.HitRival):
                self.racers[event.other].react(event)
        self._trackside.after_tick(race)
        self._items.after_tick(race)
        self._effects.after_tick(race)

    def draw(self, poses: Sequence[Pose], alpha: float, cameras: Sequence[NodePath[Camera]]) -> None:
        """Animation runs on the race's own clock, so that it stops with the race."""
        self._clock[0] = time = (self._race.tick - 1 + alpha) * TICK
        sights = [Sight(camera, self.root, poses[rider]) for camera, rider in zip(cameras, self._watched, strict=True)]
        ground: list[Record] = []
        badges: list[Record] = []
        for racer, pose in zip(self.racers, poses, strict=True):
            rider = racer.rider
            ranges = [sight.metres_to(pose) for sight in sights]
            metres, watched = min(ranges), rider.id in self._watched
            if not watched and metres > self._others[-1]:
                racer.node.hide(_EVERY_PANE)
                continue
            self._clear_the_view(racer, pose, sights, ranges)
            near = watched or metres < self._others[1]
            if near or racer.is_performing(time) or not 0 <= time - racer.posed_at < _DISTANT_POSE_SECONDS:
                racer.draw(pose, time, alpha, sights[ranges.index(metres)].eye)
            else:
                racer.carry(pose)
            sprites = ground_sprites(self._race.track, racer, pose, self._night, near)
            pointer = self._pointers.get(rider.id)
            if pointer and len(poses) > _BIG_FIELD:
                sprites.append(marker_ring(sprites[0], pointer))
            ground += sprites
            badges += badge_sprites(racer, time, metres, pointer, self._night)
        if self.ghost is not None:
            self.ghost.draw(time, alpha)
        self._items.draw(time, alpha, ground, badges)
        self._trackside.draw(time, alpha, ground)
        self._ground.show(ground)
        self._badges.show(badges)
        self._effects.draw(time)

    def destroy(self) -> None:
        self.root.remove_node()

    def _clear_the_view(self, racer: Racer, pose: Pose, sights: list[Sight], ranges: list[float]) -> None:
        """A rider in the way fades. Opacity is the same in every pane, so one right by a lens is hidden from it."""
        racer.node.show(_EVERY_PANE)
        opacity = 1.0
        for pane, (watched, sight, metres) in enumerate(zip(self._watched, sights, ranges, strict=True)):
            if watched != racer.rider.id and metres < sight.subject_metres:
                wanted = sight.opacity(pose)
                if racer.rider.move and wanted > 0.3:
                    wanted = max(wanted, _FAINTEST_ATTACKER)
                if wanted < (0.01 if len(sights) == 1 else 0.3):
                    racer.node.hide(BitMask32.bit(pane))
                elif racer.rider.id not in self._watched:
                    opacity = min(opacity, wanted)
        racer.puppet.fade(opacity)
