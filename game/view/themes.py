"""The looks that a track can take. Colours are as displayed, from 0 to 1."""

import math
from dataclasses import dataclass, replace
from typing import Any

from game.datafile.tables import stated
from game.track import Track
from game.track.looks import GroundKind, PavingKind

Colour = tuple[float, float, float]


def colour(code: str) -> Colour:
    red, green, blue = bytes.fromhex(code.removeprefix("#"))
    return red / 255, green / 255, blue / 255


@dataclass(frozen=True)
class Theme:
    name: str
    zenith: Colour
    horizon: Colour
    sunlit: Colour  # snow in the sun, and so the colour of full light
    shade: Colour  # snow in shade, and so the colour of the sky's light alone
    fog: Colour
    rail: Colour
    stripe: Colour  # on the rails, the lips of ramps and the start arch
    ramp: Colour  # of the arrows painted on one
    timber: Colour  # of its flanks, and the rails' posts
    rock: Colour
    sun_heading: float  # degrees, as a yaw. The panorama turns with it
    sun_height: float  # degrees
    fog_range: tuple[float, float] = (35.0, 290.0)
    sunk: float = 0.0  # how far the panorama is lowered, so that no bare haze shows between it and the land
    night: float = 0.0  # how far lamps and windows stand out, 0 to 1
    shadows: float = 1.0  # how dark those that scenery casts are
    snowfall: float = 0.7  # times the usual number of flakes
    wind: float = 0.7  # m/s, on the flakes
    glaze: Colour = (0.16, 0.6, 0.86)  # of the patches of ice
    puddle: Colour = (0.1, 0.3, 0.4)  # and of the water in slush
    ground: GroundKind = "snow"
    paving: PavingKind = "snow"
    forest: float = 0.6  # share of the land under trees
    villages: float = 6.0  # groups of cabins per kilometre
    bunting: bool = False
    string_lights: bool = False
    aurora: bool = False
    ice: bool = False  # arches, crags and a frozen lake
    indoors: bool = False

    @property
    def sun_direction(self) -> tuple[float, float, float]:
        heading, height = math.radians(self.sun_heading), math.radians(self.sun_height)
        return -math.sin(heading) * math.cos(height), math.cos(heading) * math.cos(height), math.sin(height)


def _theme(name: str, light: str, trim: str, sun: tuple[float, float], **others: Any) -> Theme:
    """`light` and `trim` have five colours each, in the order of a theme's."""
    values: list[Any] = [*map(colour, f"{light} {trim}".split()), *sun]
    return Theme(name, *values, **others)


_RACING = "#FFFFFF #ED2933 #54ABFA #D9995C #AB9CAB"
_INDOORS: dict[str, Any] = {"indoors": True, "snowfall": 0.0}

THEMES = {
    theme.name: theme
    for theme in (
        _theme("morning", "#5FA8F0 #DDF0FF #FFFAF0 #A9C0EA #CFE2FA", _RACING, (100, 26), snowfall=0.8, bunting=True),
        _theme("sunset", "#5B4B9E #FFB27A #FFE0C8 #9A8FD0 #DCA9B8", "#FFE9A8 #D9243C #2FA878 #C8834E #AB9CAB", (60, 19),
               night=0.45, forest=0.48, villages=13.0, string_lights=True),
        _theme("aurora", "#070D2B #1B4A6B #B8D4F5 #3F5596 #28507F", "#FFFFFF #ED2933 #35D6B4 #D9995C #AB9CAB",
               (140, 28), fog_range=(20.0, 240.0), night=1.0, villages=7.0, string_lights=True, aurora=True),
        _theme("glacier", "#7FC4DD #EFFBFF #F2FDFF #84BCD8 #A6D3EB", "#FFFFFF #ED2933 #2F8FE0 #8FCBEE #61B8ED",
               (85, 25), fog_range=(40.0, 300.0), snowfall=1.7, forest=0.4, villages=2.0, ice=True),
        _theme("farm", "#6FB2F2 #FFF1CF #FFF6E0 #AEBDE8 #D6E6D8", "#FFF6E4 #C9372F #E8B23C #C4483A #B0A498", (110, 21),
               sunk=0.08, snowfall=0.25, ground="frost", paving="trail", forest=0.3, bunting=True),
        _theme("alpine", "#1D5CD0 #B9DDFF #FFFCF4 #93B2EC #BBD6F7", "#FFFFFF #FF6A1A #2B74E8 #B98555 #8A88A0", (75, 36),
               fog_range=(70.0, 460.0), snowfall=0.0, forest=0.4, villages=2.0),
        _theme("clouds", "#3F9BEA #FFE9C9 #FFF8E8 #B4B4EA #F3E2EA", "#FFF4D0 #1FA36B #FFD666 #E9B949 #C8B4D2",
               (120, 30), fog_range=(45.0, 260.0), snowfall=0.2, forest=0.3, villages=2.0, bunting=True),
        _theme("candy", "#F08CC8 #FFE9D2 #FFF8F0 #D8B0E2 #FFD5E2", "#FFFFFF #FF4F9A #FFFFFF #8A4B2C #9A5B3A", (95, 30),
               sunk=0.025, snowfall=0.4, ground="icing", paving="biscuit", forest=0.4, villages=10.0, bunting=True,
               glaze=colour("#2FD6B0"), puddle=colour("#4A200E")),
        _theme("dawn", "#4C78B8 #FFD28C #FFEAD0 #9F96C8 #EBB79C", "#FFF3DC #27407A #2E9FB8 #9A6A48 #D9744A", (50, 20),
               fog_range=(45.0, 330.0), night=0.15, snowfall=0.3, ground="grit", forest=0.25, villages=1.0),
        _theme("dusk", "#16246C #FFB468 #E4C4C8 #6C68B8 #72649C", "#FFE7B0 #C92A3A #FFC24A #9A6240 #948AA0", (70, 24),
               night=0.9, snowfall=0.5, shadows=0.6, paving="cobbles", forest=0.3, villages=16.0, string_lights=True),
        _theme("moonlight", "#0C1440 #3A55A4 #CFDCFF #4C58A8 #33458C", "#E8EEFF #3558C8 #FFD36B #A8584A #8C86A8",
               (90, 27), fog_range=(30.0, 260.0), night=1.0, snowfall=0.4, forest=0.25, villages=16.0,
               string_lights=True),
        _theme("fireworks", "#0A0E30 #4A3A8E #F0F6FF #6478C4 #34377C", "#FFFFFF #2456E0 #F03A48 #C4CEE4 #8F96B8",
               (100, 38), fog_range=(30.0, 210.0), sunk=0.05,
               night=0.9, snowfall=0.3, forest=0.5, string_lights=True),
        _theme("polar", "#061033 #125C74 #C8EAF8 #3C60A6 #1C5578", "#FFFFFF #ED2933 #B06BF2 #8FD4F0 #61B8ED", (140, 26),
               fog_range=(30.0, 270.0), night=1.0, snowfall=0.3, ground="pack-ice", forest=0.4, villages=4.0,
               aurora=True, ice=True),
        _theme("blizzard", "#3C4868 #687A9C #DAE6F8 #7488BC #667898", "#2B3345 #FF8A1E #FF8A1E #7A5A44 #7C8496",
               (100, 40), fog_range=(12.0, 112.0), night=0.75, snowfall=2.0, wind=13.0, shadows=0.4, forest=0.8,
               villages=1.5),
        _theme("workshop", "#3A2014 #8A5630 #FFF0D2 #A8869A #6C442C", "#FFD45C #1E8A58 #8A3FC0 #C93A32 #A8764E",
               (100, 42), fog_range=(35.0, 260.0), night=0.5, ground="flags", paving="boards", forest=0.0,
               villages=14.0, shadows=0.7, **_INDOORS),
        _theme("parlour", "#E8D2AE #2F6B58 #FFF2DC #B096B0 #6A3038", "#FFF6E0 #2F7FE0 #E8423A #4FAE6A #B88A5C",
               (90, 44), fog_range=(45.0, 300.0), night=0.35, ground="carpet", paving="parquet", forest=0.15,
               villages=12.0, shadows=0.8, **_INDOORS),
        _theme("cave", "#0D0A32 #3A34A0 #C4E4FF #5A50BC #2F2C88", "#BFF6FF #B04CF0 #FF7AD9 #7FA6F0 #6F74DC", (110, 40),
               fog_range=(18.0, 190.0), night=1.0, ground="crystal", forest=0.2, shadows=0.5, **_INDOORS),
    )
}  # fmt: skip


def theme_of(track: Track, chosen: str | None = None) -> Theme:
    """With the track's own colours and dressing, unless the player has chosen another theme than they were made for."""
    theme, own = THEMES[chosen or track.theme], track.spec.dressing
    if theme.name != track.theme:
        return theme
    colours: dict[str, Any] = {
        "zenith" if key == "sky" else key: colour(code) for key, code in stated(track.spec.colours).items()
    }
    near, far = (metres / (own.haze or 1) for metres in theme.fog_range)
    return replace(
        theme,
        **colours,
        fog_range=(near, far),
        sun_heading=theme.sun_heading if own.sun is None else own.sun,
        snowfall=theme.snowfall if own.snowfall is None else own.snowfall,
        ground=own.ground or theme.ground,
        paving=own.paving or theme.paving,
    )
