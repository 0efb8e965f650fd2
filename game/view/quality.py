"""The quality presets. Every one has snow, shadows and reflections."""

from dataclasses import dataclass

SOFTWARE_RENDERERS = ("llvmpipe", "softpipe", "swrast", "software", "basic render", "swiftshader", "gdi generic")
INTEGRATED_RENDERERS = ("intel", "mali", "adreno", "v3d", "videocore", "radeon(tm) graphics", "radeon graphics", "vega")


@dataclass(frozen=True)
class Quality:
    name: str
    multisamples: int
    snowflakes: int
    detail_distance: float  # metres within which scenery is drawn in full
    lightmap_texel: float = 0.25  # metres
    lightmap_everywhere: bool = True  # if not, the track looks at it only where scenery shades or lights it
    smooth_textures: bool = True  # trilinear and anisotropic filtering
    small_sky: bool = False
    lit_richly: bool = False  # riders cast true shadows, and lights glow


QUALITIES = {
    quality.name: quality
    for quality in (
        Quality(
            "low", 0, 900, 54.0, lightmap_texel=1 / 3, lightmap_everywhere=False, smooth_textures=False, small_sky=True
        ),
        Quality("medium", 2, 1400, 100.0),
        Quality("high", 4, 2000, 190.0, lit_richly=True),
    )
}


def preset_for(renderer: str) -> str:
    """The preset that suits an OpenGL renderer string."""
    renderer = renderer.lower()
    if any(name in renderer for name in SOFTWARE_RENDERERS):
        return "low"
    if any(name in renderer for name in INTEGRATED_RENDERERS):
        return "medium"
    return "high"
