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
    horizon: float = 150.0  # metres from the camera, at which the land starts to curve down
    frugal: bool = False  # thinner far woods, and coarser light and paving that are cheap to look up
    lit_richly: bool = False  # riders cast true shadows, and lights glow


QUALITIES = {
    quality.name: quality
    for quality in (
        Quality("low", multisamples=0, snowflakes=640, detail_distance=46.0, horizon=120.0, frugal=True),
        Quality("medium", multisamples=2, snowflakes=1400, detail_distance=100.0),
        Quality("high", multisamples=4, snowflakes=2000, detail_distance=190.0, lit_richly=True),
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
