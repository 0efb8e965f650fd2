"""The moving hazards. They are posed by the same functions of time that the race strikes riders with."""

from __future__ import annotations

import math
from collections.abc import Sequence
from typing import Any

from panda3d.core import NodePath, PandaNode, Point3, PTA_float

from game.track import Track
from game.track.hazards import WARNING_SECONDS, Hazard
from game.view.actors.toys import DRAW_ORDER, toy_shader
from game.view.effects.quads import Record
from game.view.effects.sprites import sprite_layer
from game.view.hazards.avalanche import AvalancheLamps
from game.view.hazards.bell import Bell
from game.view.hazards.conveyor import Conveyor
from game.view.hazards.crossing import Crossing
from game.view.hazards.drum import Drum
from game.view.hazards.gust import Gust
from game.view.hazards.site import Site, Sprites
from game.view.hazards.snowballs import Snowballs
from game.view.hazards.thin_ice import ThinIce

_SITES: dict[str, type[Site]] = {"train": Crossing, "snowball": Snowballs, "bell": Bell, "conveyor": Conveyor}
_SITES |= {"drum": Drum, "crack": ThinIce, "gust": Gust, "avalanche": AvalancheLamps}
_MOST_SPRITES = 160
_GONE_WITHIN, _FADES_OVER = 8.0, 5.0  # metres from a camera
_AT_ANY_RANGE = (0.0, 1e6)


class Hazards:
    """Its `parent` is shaded as a toy. With `calm`, a warning lamp stays lit and doesn't blink."""

    def __init__(
        self,
        parent: NodePath[Any],
        track: Track,
        detail_limits: Sequence[float],
        preset: str = "",
        calm: bool = False,
    ) -> None:
        self.node = parent.attach_new_node("hazards")
        self.node.set_shader(toy_shader(preset, variant="veiled"))
        self.node.set_shader_input("effect_time", PTA_float([0.0]))
        self._sight, self._calm = detail_limits[-1], calm
        self.sites = [_site(track, hazard, detail_limits) for hazard in track.hazards]
        for site in self.sites:
            site.node.reparent_to(self.node)
        self._shadows = sprite_layer(self.node, "hazard shadows", _MOST_SPRITES, DRAW_ORDER - 2, nearer=0.9)
        self._lights = sprite_layer(self.node, "hazard lights", _MOST_SPRITES, DRAW_ORDER + 6, nearer=0.6)

    def pose(self, seconds: float, eyes: Sequence[Point3] = ()) -> None:
        """At any moment, in any order. With `eyes`, those that none of them can see are hidden."""
        sprites = Sprites([], [])
        ranges = [min((math.dist(eye, site.middle) - site.reach for eye in eyes), default=0.0) for site in self.sites]
        for metres, site in sorted(zip(ranges, self.sites, strict=True), key=lambda pair: pair[0]):
            if metres < self._sight:
                site.pose(seconds, sprites, self._calm)
                site.node.show()
            else:
                site.node.hide()
        self._shadows.show(sprites.shadows)
        self._lights.show([_dimmed_near(light, eyes) for light in sprites.lights])


def hazard_models(track: Track) -> set[str]:
    return {f"hazards/{model}" for hazard in track.hazards for model in _SITES[hazard.kind].models(hazard)}


def hazard_model(track: Track, hazard: Hazard) -> NodePath[PandaNode]:
    """One hazard standing still in mid-run, in its place on the track, for under a node that is shaded as a toy."""
    site = _site(track, hazard, _AT_ANY_RANGE)
    moments = (WARNING_SECONDS + hazard.period * step / 16 for step in range(16))
    nearest = min(moments, key=lambda time: min((abs(body.offset) for body in hazard.bodies(time)), default=math.inf))
    site.pose(nearest, Sprites([], []), calm=True)
    return site.node


def _dimmed_near(light: Record, eyes: Sequence[Point3]) -> Record:
    """Or a lamp would hang in the air where its post has dissolved."""
    metres = min((math.dist(eye, light[:3]) for eye in eyes), default=math.inf)
    return (*light[:-1], light[-1] * min(max((metres - _GONE_WITHIN) / _FADES_OVER, 0.0), 1.0))


def _site(track: Track, hazard: Hazard, detail_limits: Sequence[float]) -> Site:
    return _SITES[hazard.kind](track.way(hazard.way), hazard, detail_limits)
