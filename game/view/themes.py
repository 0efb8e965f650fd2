"""The four looks a track can take. Colours are as displayed, from 0 to 1."""

import math
from dataclasses import dataclass, replace

from game.track import Track

Colour = tuple[float, float, float]


def colour(code: str) -> Colour:
    red, green, blue = bytes.fromhex(code.removeprefix("#"))
    return red / 255, green / 255, blue / 255


@dataclass(frozen=True)
class Theme:
    name: str
    title: str
    zenith: Colour
    horizon: Colour
    sunlit: Colour  # snow in the sun, and so the colour of full light
    shade: Colour  # snow in shade, and so the colour of the sky's light alone
    fog: Colour
    fog_range: tuple[float, float]
    sun_heading: float  # degrees, as a yaw
    sun_height: float  # degrees
    night: float  # how far lamps and windows stand out, 0 to 1
    snowfall: float  # times the usual number of flakes
    forest: float  # share of the land under trees
    villages: float  # groups of cabins per kilometre
    bunting: bool = False
    string_lights: bool = False
    aurora: bool = False
    ice: bool = False  # arches, crags and a frozen lake

    @property
    def sun_direction(self) -> tuple[float, float, float]:
        heading, height = math.radians(self.sun_heading), math.radians(self.sun_height)
        return -math.sin(heading) * math.cos(height), math.cos(heading) * math.cos(height), math.sin(height)


THEMES = {
    theme.name: theme
    for theme in (
        Theme(
            "morning",
            "Morning",
            zenith=colour("#5FA8F0"),
            horizon=colour("#DDF0FF"),
            sunlit=colour("#FFFAF0"),
            shade=colour("#A9C0EA"),
            fog=colour("#CFE2FA"),
            fog_range=(35.0, 290.0),
            sun_heading=100.0,
            sun_height=26.0,
            night=0.0,
            snowfall=0.8,
            forest=0.6,
            villages=6.0,
            bunting=True,
        ),
        Theme(
            "sunset",
            "Sunset",
            zenith=colour("#5B4B9E"),
            horizon=colour("#FFB27A"),
            sunlit=colour("#FFE0C8"),
            shade=colour("#9A8FD0"),
            fog=colour("#DCA9B8"),
            fog_range=(35.0, 290.0),
            sun_heading=60.0,
            sun_height=19.0,
            night=0.45,
            snowfall=0.7,
            forest=0.48,
            villages=13.0,
            string_lights=True,
        ),
        Theme(
            "aurora",
            "Aurora night",
            zenith=colour("#070D2B"),
            horizon=colour("#1B4A6B"),
            sunlit=colour("#B8D4F5"),
            shade=colour("#3F5596"),
            fog=colour("#28507F"),
            fog_range=(20.0, 240.0),
            sun_heading=140.0,
            sun_height=28.0,
            night=1.0,
            snowfall=0.7,
            forest=0.6,
            villages=7.0,
            string_lights=True,
            aurora=True,
        ),
        Theme(
            "glacier",
            "Glacier",
            zenith=colour("#7FC4DD"),
            horizon=colour("#EFFBFF"),
            sunlit=colour("#F2FDFF"),
            shade=colour("#84BCD8"),
            fog=colour("#A6D3EB"),
            fog_range=(40.0, 300.0),
            sun_heading=85.0,
            sun_height=25.0,
            night=0.0,
            snowfall=1.7,
            forest=0.4,
            villages=2.0,
            ice=True,
        ),
    )
}


def theme_of(track: Track, chosen: str | None = None) -> Theme:
    """With the track's own colours, unless the player has chosen another theme than the one they were made for."""
    theme, own = THEMES[chosen or track.theme], track.spec.colours
    if theme.name != track.theme:
        return theme
    return replace(
        theme,
        zenith=colour(own.sky) if own.sky else theme.zenith,
        horizon=colour(own.horizon) if own.horizon else theme.horizon,
        sunlit=colour(own.sunlit) if own.sunlit else theme.sunlit,
        shade=colour(own.shade) if own.shade else theme.shade,
        fog=colour(own.fog) if own.fog else theme.fog,
    )
