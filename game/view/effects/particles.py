"""Bursts of particles, and what each kind looks like. shaders/particle.vert flies them."""

from __future__ import annotations

from dataclasses import dataclass, replace
from functools import cache, cached_property

from panda3d.core import NodePath, PandaNode

from game.track.obstacles import ObstacleKind
from game.track.schema import HazardKind
from game.view.effects.quads import Picture, Quads, Record, Shading
from game.view.effects.sprites import Tint, Vector
from game.view.themes import colour

PARTICLES_PER_BURST = 4
_COLUMNS = {"origin": 4, "velocity": 4, "colour": 4, "flight": 4, "shape": 4, "look": 4, "carry": 3, "keep": 2}


@dataclass(frozen=True)
class Style:
    picture: Picture
    tint: Tint
    size: float  # radius in metres
    life: float  # seconds
    spread: float  # m/s in any direction
    gravity: float = 0.0
    drag: float = 2.0  # per second
    scatter: float = 0.1  # metres round the origin
    growth: float = 0.0
    spin: float = 0.0
    stretch: float = 0.0  # seconds of its own motion that a streak covers
    follow: float = 0.0  # share of the emitter's speed that it keeps, so that it stays in shot
    behind: float = 0.0  # metres further from the camera, so that it doesn't hide the rider
    shading: Shading = Shading.PLAIN

    @cached_property
    def numbers(self) -> Record:
        flight = self.life, self.gravity, self.drag, self.scatter
        shape = self.size, self.growth, self.spin, self.stretch
        return (self.spread, *self.tint, *flight, *shape, self.picture, self.shading)


_PUFF = Style(Picture.PUFF, (1, 1, 1, 0.95), 0.15, 0.55, 1.4, growth=1.3, spin=1.2, shading=Shading.SNOW)
_GRAINS = replace(_PUFF, picture=Picture.GRAINS, tint=(1, 1, 1, 1))
SNOW = replace(_GRAINS, size=0.14, life=0.5, spread=1.7, gravity=10, growth=1.6, stretch=0.04, follow=0.5)
POWDER = replace(_GRAINS, size=0.36, life=0.7, spread=1.6, gravity=3, drag=3.5, scatter=0.4, follow=0.6, behind=0.4)
STEAM = replace(_PUFF, tint=(0.86, 0.84, 0.88, 0.9), life=0.9, spread=0.9, gravity=-5, growth=3.6, follow=0.6, behind=1)
SMOKE = replace(STEAM, tint=(0.4, 0.38, 0.42, 0.8), size=0.1, life=0.5, behind=0)
EXHAUST = replace(SMOKE, tint=(0.9, 0.9, 0.94, 0.7), size=0.07, gravity=-1.5, spread=0.3)

SPLINTERS = Style(Picture.PAPER, (0.6, 0.36, 0.18, 1), 0.14, 0.8, 4.5, gravity=15, drag=0.8, spin=9, follow=0.5)
ICE_CHIPS = replace(SPLINTERS, picture=Picture.SPARKLE, tint=(0.3, 0.8, 1, 1), size=0.26)
SNOWBALLS = replace(SPLINTERS, picture=Picture.DROP, tint=(1, 1, 1, 1), spin=0, shading=Shading.SNOW)
CONFETTI = replace(SPLINTERS, size=0.11, life=2.2, spread=6, gravity=4, drag=2, follow=0.85, shading=Shading.RAINBOW)
WRAPPING = replace(CONFETTI, size=0.16, life=1.3, spread=8, gravity=8, follow=0.7)

SPARKS = Style(Picture.STREAK, (1, 0.55, 0.05, 1), 0.06, 0.4, 4, gravity=12, stretch=0.045, follow=0.8, behind=-0.5)
EMBERS = Style(Picture.SPARKLE, (1, 0.55, 0.08, 1), 0.15, 0.3, 1.4, spin=3, follow=0.5)
CANDY_TRAIL = Style(Picture.STAR, (1, 0.25, 0.4, 1), 0.16, 0.5, 1.8, spin=5, scatter=0.25, follow=0.6)
SPEED_LINES = Style(Picture.STREAK, (1, 1, 1, 0.85), 0.035, 0.4, 0.0, drag=0.1, scatter=1.3, stretch=0.11)
STARS = Style(Picture.STAR, (1, 0.84, 0.12, 1), 0.25, 0.7, 7, gravity=5, drag=4, spin=5, follow=0.85, behind=0.5)
BANG = Style(Picture.BANG, (1, 0.9, 0.25, 1), 0.6, 0.24, 1.5, scatter=0.2, growth=1.6, spin=2, follow=1, behind=0.3)
FLUNG_STARS = replace(STARS, size=0.3, life=0.9, spread=11, behind=0)
STAR_TRAIL = replace(STARS, size=0.26, life=0.6, spread=2.5, gravity=0, scatter=0.7, follow=0.6)
BAUBLE_TRAIL = Style(Picture.SPARKLE, (1, 0.12, 0.2, 1), 0.26, 0.4, 0.8, spin=3)
BAUBLE_SHARDS = replace(SPLINTERS, tint=(1, 0.12, 0.18, 1), size=0.17)
_TWINKLE = Style(Picture.SPARKLE, (1, 0.75, 0.1, 1), 0.3, 0.6, 7, drag=4, spin=2, scatter=0.5, follow=0.92)
TWINKLE = {
    "gift": _TWINKLE,
    "cane": replace(_TWINKLE, tint=(1, 0.3, 0.42, 1)),
    "wreath": replace(_TWINKLE, tint=(0.15, 0.9, 0.5, 1)),
}

LANDING_PUFF = replace(POWDER, size=0.3, behind=1.5)
FAN = replace(SNOW, size=0.13, life=0.5, spread=2.4, scatter=0.3, follow=0.55, behind=0.3)
CLODS = replace(SNOWBALLS, tint=(0.72, 0.76, 0.9, 1), size=0.17, life=0.7, spread=5.5, scatter=0.5, follow=0.7)
THUD = replace(BANG, tint=(1, 0.62, 0.15, 1), size=0.55, life=0.26, behind=-0.6)
RAIL_CHIPS = replace(SPLINTERS, tint=(0.95, 0.12, 0.16, 1), follow=0.7)

GOLD_RAYS = Style(Picture.STREAK, (1, 0.7, 0.02, 1), 0.07, 0.5, 2.2, drag=4, stretch=0.05, follow=1)
PERFECT_STARS = replace(STARS, size=0.27, life=0.8, spread=3.5, gravity=7, drag=3, follow=0.95)
BURST_TRAIL = Style(Picture.STREAK, (0.05, 0.6, 1, 1), 0.055, 0.35, 1.6, scatter=0.35, stretch=0.1, follow=0.3)
DODGE_TWINKLE = replace(_TWINKLE, tint=(0.0, 0.8, 0.7, 1), size=0.36, spread=2, scatter=0.3, follow=1)

# By a slide's charge. The long one differs in size and shape as well as in colour.
SLIDE_SPARKS = {
    1: replace(SPARKS, tint=(0.05, 0.55, 1, 1), size=0.045, spread=3.5, stretch=0.07),
    2: replace(SPARKS, tint=(1, 0.15, 0.7, 1), size=0.065, spread=4.5, stretch=0.08),
}
SLIDE_FLARES = {
    1: Style(Picture.SPARKLE, SLIDE_SPARKS[1].tint, 0.36, 0.14, 0.8, spin=4, follow=1, behind=-0.6),
    2: Style(Picture.STAR, SLIDE_SPARKS[2].tint, 0.25, 0.2, 2.2, spin=6, follow=1, behind=-0.6),
}
SLIDE_POPS = {
    charge: replace(flare, size=0.2, life=0.45, spread=10, drag=4, behind=0.5) for charge, flare in SLIDE_FLARES.items()
}

STARDUST = replace(STAR_TRAIL, size=0.17, life=1.1, spread=1.2, gravity=2, scatter=0.8, follow=0.25, behind=0)
STARDUST_GLINTS = replace(STARDUST, picture=Picture.SPARKLE, tint=(0.75, 0.45, 1, 1), size=0.24, life=0.8)

FURY = replace(STEAM, tint=(1, 0.62, 0.58, 0.95), size=0.13, life=0.45, spread=0.6, growth=2.6, follow=0.92, behind=0)
CHARGE_FIRE = replace(BURST_TRAIL, tint=(1, 0.2, 0.04, 1), size=0.08, spread=2.4)
SLASH = Style(Picture.STREAK, (0.62, 0.15, 1, 1), 0.09, 0.25, 1.0, drag=4, scatter=0.6, stretch=0.09, follow=1)


@cache
def _dusty(style: Style, dust: str) -> Style:
    return replace(style, tint=(*colour(dust), 0.6), size=0.7 * style.size, life=0.75 * style.life)


def kicked_up(style: Style, dust: str) -> Style:
    """On paving that has a `dust` of its own, there is a little of that in place of snow."""
    return _dusty(style, dust) if dust and (style.picture == Picture.GRAINS or style is CLODS) else style


def debris(obstacle: ObstacleKind) -> tuple[Style, int]:
    """What flies up when it is hit, and how many bursts of it."""
    match obstacle:
        case "log" | "barrel" | "crate" | "toy-block":
            return SPLINTERS, 4
        case "boulder" | "snowman":
            return SNOWBALLS, 4
        case "ice-block" | "crystal":
            return ICE_CHIPS, 4
        case "presents":
            return WRAPPING, 8
        case "ornament":
            return BAUBLE_SHARDS, 4
        case "hay-bale":
            return replace(SPLINTERS, picture=Picture.STREAK, tint=(1, 0.8, 0.25, 1), size=0.05, stretch=0.03), 6
        case "chimney-pot":
            return replace(SPLINTERS, tint=(0.75, 0.3, 0.18, 1)), 4
        case "gumdrop" | "cupcakes":
            return replace(WRAPPING, picture=Picture.DROP, size=0.1), 6
        case "cone" | "skittles" | "soldiers" | "churns":
            return STARS, 1


def hazard_debris(hazard: HazardKind) -> Style:
    match hazard:
        case "train":
            return WRAPPING
        case "snowball" | "avalanche" | "gust":
            return CLODS
        case "crack":
            return replace(CLODS, tint=(0.55, 0.82, 1, 1), size=0.13, shading=Shading.PLAIN)
        case "bell" | "conveyor" | "drum":
            return FLUNG_STARS


class Particles:
    """A ring of bursts. When it is full, a new burst takes the place of the oldest."""

    def __init__(
        self, parent: NodePath[PandaNode], name: str, capacity: int, draw_order: int, each: int = PARTICLES_PER_BURST
    ) -> None:
        self._quads = Quads(parent, "particle", _COLUMNS, capacity, draw_order, each)
        self._quads.node.set_name(name)
        self._seed = 0.0
        self._busy_until = float("-inf")

    def emit(
        self,
        style: Style,
        time: float,
        origin: Vector,
        velocity: Vector,
        carry: Vector,
        bursts: int = 1,
        over: float = 0.0,
    ) -> None:
        """The particles set off during `over` seconds, from a point that moves at `carry` meanwhile."""
        for _ in range(bursts):
            self._seed = (self._seed + 37.73) % 997
            self._quads.add(
                (*origin, time, *velocity, *style.numbers, self._seed, over, *carry, style.follow, style.behind)
            )
        self._busy_until = max(self._busy_until, time + over + style.life)

    def draw(self, time: float) -> None:
        self._quads.flush()
        if time < self._busy_until:
            self._quads.node.show()
        else:
            self._quads.node.hide()
