"""How each surface looks: where it lies on the track, and under a rider."""

from dataclasses import dataclass, replace
from typing import Literal

from game.track.surfaces import SURFACE_KINDS, SurfaceKind
from game.view.effects.particles import SNOW, Style
from game.view.effects.quads import Picture


@dataclass(frozen=True)
class SurfaceLook:
    shader: str  # its .frag file in shaders/
    spray: Style
    mark_depth: float  # how dark the skis' grooves are, from 0 to 1
    editor_pattern: Literal["heaps", "gleams", "puddles"] | None
    glossy: bool = False  # its shader reflects the sky
    heaps: float = 0.0  # their height in metres. Riders plough through them; with none, it is a flat film


def _declare(kind: SurfaceKind) -> SurfaceLook:
    match kind:
        case "groomed":
            return SurfaceLook("track", SNOW, 0.55, None)
        case "deep-snow":
            powder = replace(SNOW, size=0.26, life=0.7, spread=2.2, scatter=0.3, behind=0.5)
            return SurfaceLook("deep_snow", powder, 0.75, "heaps", heaps=0.42)
        case "ice":
            glints = Style(Picture.SPARKLE, (0.9, 1, 1, 1), 0.17, 0.4, 1.8, gravity=9, spin=4, follow=0.5)
            return SurfaceLook("ice", glints, 0.15, "gleams", glossy=True)
        case "slush":
            drops = replace(SNOW, picture=Picture.DROP, tint=(0.5, 0.8, 1, 0.9), size=0.12, spread=2.4)
            return SurfaceLook("slush", replace(drops, growth=0, gravity=15, stretch=0), 0.5, "puddles", glossy=True)


SURFACE_LOOKS = {kind: _declare(kind) for kind in SURFACE_KINDS}
