"""What the deck and the land can be finished in, other than snow. art/scenery/finishes/ paints their pictures."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path

import numpy as np
from panda3d.core import SamplerState, Texture

from game.paths import MODELS
from game.track.looks import PavingKind
from game.view.pictures import read_picture, texture_of
from game.view.themes import Colour, colour

SNOW = colour("#F2F3F8")


@dataclass(frozen=True)
class Finish:
    repeat: float  # metres along the track that its picture covers
    dust: str = ""  # the colour of what a rider kicks up, if that isn't snow
    marks: float = 0.2  # times the depth of the skis' marks on snow
    trim: Colour = SNOW  # what gathers along the deck's edges, in the hollows first. Snow doesn't, indoors
    border: float = 0.0  # how many metres of it there are
    drifts: float = 0.0  # the share of the land that it covers
    gloss: float = 0.0
    fitted: bool = False  # its picture runs from the middle of the deck to the edge, however wide that is
    soft: bool = False  # the wind ripples it
    inlaid: bool = False  # its trim has a straight edge


_WOOD, _STONE, _CHIPS = "#E8C48C", "#D8D4E4", "#CFF0FF"
FINISHES: dict[PavingKind, Finish] = {
    "snow": Finish(1, marks=1.0, soft=True),
    "frost": Finish(14, marks=0.7, border=1.0, drifts=0.36, soft=True),
    "needles": Finish(12, "#B8A888", 0.6, border=1.4, drifts=0.52, soft=True),
    "grit": Finish(16, "#F0B088", 0.5, border=1.0, drifts=0.7, soft=True),
    "pack-ice": Finish(36, marks=0.5, drifts=0.2),
    "crystal": Finish(18, _CHIPS, gloss=0.35),
    "icing": Finish(16, "#FFD8EC", 0.6, colour("#FFF6EE"), 1.0, 0.3, soft=True),
    "wrapping": Finish(18, "#FFE49A", 0.1),
    "carpet": Finish(20, "#D88C84", 0.45),
    "boards": Finish(10, _WOOD, trim=colour("#6B3F22"), border=0.45, inlaid=True),
    "parquet": Finish(10, _WOOD, trim=colour("#7A4526"), border=0.45, inlaid=True, gloss=0.25),
    "flags": Finish(13, _STONE, border=0.8, drifts=0.22),
    "cobbles": Finish(9, _STONE, border=1.2, drifts=0.3),
    "trail": Finish(16, marks=0.7, fitted=True),
    "tiles": Finish(9, "#F0C0A8", border=1.0),
    "slates": Finish(9, _STONE, border=1.0),
    "steel": Finish(9, "#FFE0A0", trim=colour("#E9B23A"), border=0.45, inlaid=True, gloss=0.3),
    "biscuit": Finish(10, "#F2C987", 0.35, colour("#FFF6EE"), 0.9),
    "chocolate": Finish(9, "#A87050", 0.35, colour("#FFC2DC"), 0.8, gloss=0.3),
    "glass": Finish(22, _CHIPS, 0.0, border=0.7, gloss=0.9),
    "chute": Finish(18, _CHIPS, 0.3, gloss=0.3, fitted=True),
    "ribbon": Finish(20, "#FFD98A", 0.1, gloss=0.45, fitted=True),
    "gold-ribbon": Finish(20, "#FFF0C0", 0.1, gloss=0.45, fitted=True),
    "runner": Finish(9, "#A8C8B8", 0.45, fitted=True),
    "parade": Finish(11, _STONE, fitted=True),
}


def finished(material: str, kind: str) -> str:
    """The name of a material of the deck or the land, in a finish."""
    return material if kind == "snow" else f"{material}:{kind}"


def finish_path(kind: str) -> Path:
    return MODELS / "scenery" / "finishes" / f"{kind}.jpg"


@cache
def finish_inputs(kind: PavingKind, frugal: bool) -> dict[str, object]:
    """For shaders/ground.glsl."""
    finish, pixels = FINISHES[kind], read_picture(finish_path(kind))
    texture: Texture = texture_of(kind, pixels)
    texture.wrap_u = SamplerState.WM_repeat
    texture.wrap_v = SamplerState.WM_clamp if finish.fitted else SamplerState.WM_repeat
    texture.minfilter = SamplerState.FT_linear_mipmap_nearest if frugal else SamplerState.FT_linear_mipmap_linear
    sampler = SamplerState(texture.default_sampler)
    sampler.lod_bias = -0.6 * frugal  # sharper at a slant. In software, a bias in the shader would be dear
    texture.default_sampler = sampler
    level = float(np.mean(pixels[::4, ::4, 1])) / 255
    return {
        "finish": texture,
        "finish_trim": (*finish.trim, float(finish.trim == SNOW)),
        "finish_lie": (1 / finish.repeat, finish.drifts, level, finish.gloss),
    }
