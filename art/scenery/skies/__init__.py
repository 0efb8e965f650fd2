"""Paints each theme's panorama."""

from collections.abc import Callable

from art.meshkit import Array
from art.scenery.paint import mix
from art.scenery.skies import cave, country, parlour, ranges, town, treats, workshop
from art.scenery.skies.canvas import UP
from game.view.panorama import BOTTOM, TOP
from game.view.themes import Theme
from game.view.world.noise import smoothstep

_PAINTERS: dict[str, Callable[[Theme], Array]] = {
    **{"morning": ranges.morning, "sunset": ranges.sunset, "aurora": ranges.northern, "glacier": ranges.glacier},
    **{"alpine": ranges.alpine, "dawn": ranges.dawn, "fireworks": ranges.fireworks},
    **{"farm": country.farm, "blizzard": country.blizzard, "polar": country.polar},
    **{"candy": treats.candy, "clouds": treats.cloudland, "dusk": town.dusk, "moonlight": town.moonlight},
    **{"workshop": workshop.workshop, "parlour": parlour.parlour, "cave": cave.cave},
}


def paint_sky(theme: Theme) -> Array:
    """The top row is stretched over the rest of the sky, and fog lies under the bottom one, so each is one colour."""
    image = mix(_PAINTERS[theme.name](theme), theme.zenith, smoothstep(0.5, TOP - 0.01, UP)[:, None])
    return mix(image, theme.fog, smoothstep(-0.018 if theme.indoors else 0.012, BOTTOM + 0.003, UP)[:, None])
