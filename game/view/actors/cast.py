"""Everything on the track that moves, with its shadows and effects."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, NamedTuple, cast

from panda3d.core import BitMask32, Camera, NodePath, PTA_float, ShaderAttrib

from game.sim import NO_RIDER, TICK, RiderView, Snapshot, events
from game.view.actors.colours import shirt_colours
from game.view.actors.ghost import Ghost
from game.view.actors.items import LooseItems
from game.view.actors.puppet import Puppet
from game.view.actors.racer import Racer
from game.view.actors.rider_sprites import badge_sprites, ground_sprites, marker_ring
from game.view.actors.rigs import elf_rig, vehicle_rig
from game.view.actors.sight import Sight
from game.view.actors.toys import DRAW_ORDER, shade_as_toy, shrink_by_the_lens, still_toy
from game.view.actors.trackside import Trackside, trackside_models
from game.view.background import Steps
from game.view.effects.quads import Record
from game.view.effects.race_effects import RaceEffects
from game.view.effects.sprites import sprite_layer
from game.view.hazards import Hazards, hazard_models
from game.view.hazards.avalanche import SnowWall
from game.view.poses import Pose
from game.view.sun_shadows import SUNS
from game.view.world.underfoot import Underfoot


class Budget(NamedTuple):
    """Metres from the camera out to which each level of detail is used, and how busy the effects are."""

    focus: tuple[float, ...]
    others: tuple[float, ...]
    pack: tuple[float, ...]  # for the others in a big field, or in split screen
    things: tuple[float, ...]
    density: int

    @property
    def hazards(self) -> tuple[float, ...]:
        """They are bigger than the other things, so keep their detail for longer."""
        return (*(1.5 * limit for limit in self.things[:-1]), self.things[-1] + 10)


_FAR = 170.0
BUDGETS = {
    "low": Budget((5.4, 30, 60, _FAR), (0, 19, 48, 130), (0, 15, 32, 130), (0, 34, 130), 1),
    "medium": Budget((30, 80, _FAR), (16, 60, _FAR), (12, 40, 90, _FAR), (16, 60, _FAR), 2),
    "high": Budget((60, _FAR), (40, 110, _FAR), (26, 80, _FAR), (40, 110, _FAR), 3),
}

_BIG_FIELD = 12  # riders
_CROWDED_METRES = 2.4  # in a crowd of people, each rider who is nearer the camera counts as this much distance
_MOST_CROWDED = 2.0  # times the true distance, or the coarsest models would come close enough to see
_POSE_SECONDS, _DISTANT_POSE_SECONDS = 0.024, 0.2  # between two posings of a rival
_RIVALS_SHRINK_WITHIN = 6.4  # metres from the lens, where one would fill the picture
_OWN = "own rider"
_GOLD = (1.0, 0.82, 0.12)


def load_models(race: Snapshot, quality: str) -> Steps[None]:
    """A model a step, so that `Actors` finds them ready."""
    budget = BUDGETS[quality]
    for rider in race.riders:
        elf_rig(rider.look, rider.outfit.hat)
        yield None
        vehicle_rig(rider.vehicle)
        yield None
        limits = budget.focus if rider.is_player else budget.others
        Puppet(rider.vehicle, rider.look, _GOLD, limits, rider.name, rider.outfit.hat)
        yield None
    for model in trackside_models(race) | hazard_models(race.track):
        still_toy(model, budget.things)
        yield None


class Actors:
    """`watched` has a rider's id for each of the `cameras`. The nth camera has the mask `BitMask32.bit(n)`."""

    def __init__(
        self,
        parent: NodePath[Any],
        race: Snapshot,
        watched: Sequence[int],
        cameras: Sequence[NodePath[Camera]],
        *,
        quality: str,
        player_colour: int = 0,
        calm: bool = False,
        colour_blind: bool = False,
        outlined: bool = True,
        underfoot: Underfoot | None = None,
    ) -> None:
        """With no `underfoot`, they are on snow and in the open."""
        self._underfoot = underfoot
        self._budget = budget = BUDGETS[quality]
        self._race = race
        self._watched, self._cameras = watched, cameras
        self._others = budget.pack if len(race.riders) > _BIG_FIELD or len(watched) > 1 else budget.others
        self.ghost: Ghost | None = None
        self.root = parent.attach_new_node("actors")
        self._clock = PTA_float([0.0])
        self.root.set_shader_input("effect_time", self._clock)
        lighting = cast(ShaderAttrib, self.root.get_net_state().get_attrib(ShaderAttrib))
        self._night = lighting.get_shader_input("night").get_vector()[0]

        self._toys = toys = self.root.attach_new_node("toys")
        shade_as_toy(toys, quality)
        toys.set_bin("fixed", DRAW_ORDER)
        riders = toys.attach_new_node("riders")
        riders.show_through(SUNS)
        shrink_by_the_lens(riders, _RIVALS_SHRINK_WITHIN)
        self.racers = []
        self._pointers = {}
        for rider, colour in zip(race.riders, shirt_colours(race.riders, player_colour, colour_blind), strict=True):
            limits = budget.focus if rider.id in watched else self._others
            self.racers.append(Racer(race, rider, colour, limits, quality, calm))
            self.racers[-1].node.reparent_to(riders)
            if rider.id in watched and rider.is_player:
                self._pointers[rider.id] = colour if len(watched) > 1 else _GOLD
        for pane, (rider_id, camera) in enumerate(zip(watched, cameras, strict=True)):
            self._pick_out(self.racers[rider_id], pane, camera, outlined)
        self._trackside = Trackside(toys, race, watched, budget.things)
        self._items = LooseItems(toys, race, budget.things)
        self.hazards = Hazards(toys, race.track, budget.hazards, quality, calm) if race.track.hazards else None
        chased = any(hazard.kind == "avalanche" for hazard in race.track.hazards)
        self.walls = [SnowWall(self.root, BitMask32.bit(pane)) for pane in range(len(watched) * chased)]
        self._effects = RaceEffects(self.root, race, watched, budget.density, DRAW_ORDER, underfoot, calm)
        room = 3 * len(race.riders)
        self._ground = sprite_layer(self.root, "shadows", room + 24 * len(watched), DRAW_ORDER - 2, nearer=0.9)
        self._ground.skip_mipmaps()
        self._badges = sprite_layer(self.root, "badges", room + 24, DRAW_ORDER + 9, nearer=0.5)

    def show_ghost(self, rider: RiderView | None) -> None:
        if self.ghost is not None and (rider is None or not self.ghost.looks_like(rider)):
            self.ghost.node.remove_node()
            self.ghost = None
        if rider is not None:
            self.ghost = self.ghost or Ghost(self._toys, self._race, rider, self._budget.others, self._night)
            self.ghost.after_tick(self._race, rider)

    def after_tick(self, race: Snapshot) -> None:
        self._race = race
        for racer, rider in zip(self.racers, race.riders, strict=True):
            racer.race, racer.rider = race, rider
        for event in race.events:
            if event.rider != NO_RIDER:
                self.racers[event.rider].react(event)
            if isinstance(event, events.Bumped | events.HitRival):
                self.racers[event.other].react(event)
            if isinstance(event, events.Bounced) and self.hazards is not None:
                self.hazards.sites[event.index].touch(event.tick * TICK)
        self._trackside.after_tick(race)
        self._items.after_tick(race)
        self._effects.after_tick(race)

    def draw(self, poses: Sequence[Pose], alpha: float) -> None:
        """Animation runs on the race's own clock, so that it stops with the race."""
        self._clock[0] = time = (self._race.tick - 1 + alpha) * TICK
        sights = [Sight(camera, self.root) for camera in self._cameras]
        ground: list[Record] = []
        badges: list[Record] = []
        every_range = [[sight.metres_to(pose) for sight in sights] for pose in poses]
        crowded = self._thin_out(every_range) if self._race.rules.online and len(poses) > _BIG_FIELD else {}
        for racer, pose, ranges in zip(self.racers, poses, every_range, strict=True):
            rider = racer.rider
            metres, watched = min(ranges), rider.id in self._watched
            if not watched and metres > self._others[-1]:
                racer.node.hide()
                continue
            racer.node.show()
            if watched and rider.finish_time is not None:  # the camera closes in
                racer.puppet.show_finest()
            near = watched or crowded.get(rider.id, metres) < self._others[1]
            stale_after = _POSE_SECONDS if near or racer.is_performing(time) else _DISTANT_POSE_SECONDS
            if watched or rider.down_ticks or not 0 <= time - racer.posed_at < stale_after:
                racer.draw(pose, time, alpha, sights[ranges.index(metres)].eye)
                if self._underfoot is not None:
                    racer.puppet.light(self._underfoot.light(self._race.track, rider))
            else:
                racer.carry(pose)
            in_the_thick = crowded.get(rider.id, 0.0) > self._others[-2] and not (rider.airborne or rider.move)
            sprites = [] if in_the_thick else ground_sprites(self._race.track, racer, pose, self._night > 0, near)
            pointer = self._pointers.get(rider.id)
            if pointer and len(poses) > _BIG_FIELD:
                sprites.append(marker_ring(sprites[0], pointer))
            ground += sprites
            badges += badge_sprites(racer, time, metres, pointer, self._night > 0)
        if self.ghost is not None:
            self.ghost.draw(time, alpha, poses[self._watched[0]], sights[0].eye)
        self._items.draw(time, alpha, ground, badges)
        self._trackside.draw(time, alpha, ground)
        if self.hazards is not None:
            self.hazards.pose(time, [sight.eye for sight in sights])
        for wall, rider_id in zip(self.walls, self._watched, strict=False):
            wall.draw(self._race, self._race.riders[rider_id], time, alpha)
        self._ground.show(ground)
        self._badges.show(badges)
        self._effects.draw(time)

    def destroy(self) -> None:
        self.root.remove_node()

    def _thin_out(self, ranges: Sequence[Sequence[float]]) -> dict[int, float]:
        """People start and ride far closer than rivals do. Returns the distance that each of the hindmost counts as."""
        others = sorted((min(metres), rider) for rider, metres in enumerate(ranges) if rider not in self._watched)
        crowded = {}
        for nearer, (metres, rider) in enumerate(others):
            if metres < nearer * _CROWDED_METRES:
                crowded[rider] = min(nearer * _CROWDED_METRES, metres * _MOST_CROWDED)
            self.racers[rider].puppet.show_as_from(crowded.get(rider))
        return crowded

    def _pick_out(self, racer: Racer, pane: int, camera: NodePath[Camera], outlined: bool) -> None:
        """A camera draws its own rider after all the others, over an outline that shows through them and the land."""
        own = NodePath("own rider")
        own.set_bin("fixed", DRAW_ORDER + 2, 1)
        own.set_shader_input("shrinks_within", 0.0, priority=1)
        racer.node.set_tag(_OWN, str(racer.rider.id))
        camera.node().clear_tag_states()
        camera.node().set_tag_state_key(_OWN)
        camera.node().set_tag_state(str(racer.rider.id), own.get_state())
        if outlined:
            racer.puppet.add_outline(DRAW_ORDER + 1).hide(~BitMask32.bit(pane))
