"""The surfaces that a track can have. How each one rides is in the tuning file."""

from dataclasses import dataclass
from typing import Literal, get_args

from game.text import Phrase

# Replays store a surface by its place here, so a new one goes last.
PatchKind = Literal["deep-snow", "ice", "slush"]
SurfaceKind = Literal["groomed", PatchKind]
PATCH_KINDS: tuple[PatchKind, ...] = get_args(PatchKind)
SURFACE_KINDS: tuple[SurfaceKind, ...] = get_args(SurfaceKind)


@dataclass(frozen=True)
class Hiss:
    """The sound of the skis."""

    loop: Literal["snow", "ice", "slush"]
    level: float
    pitch: float = 1.0


@dataclass(frozen=True)
class Surface:
    label: Phrase
    noun: Phrase  # within a sentence
    hiss: Hiss
    map_colour: str


def _declare(kind: SurfaceKind) -> Surface:
    match kind:
        case "groomed":
            return Surface(Phrase("Groomed Snow"), Phrase("groomed snow"), Hiss("snow", 0.22), "#ffffff")
        case "deep-snow":
            return Surface(Phrase("Deep Snow"), Phrase("deep-snow"), Hiss("snow", 0.55, pitch=0.6), "#bfcbe6")
        case "ice":
            return Surface(Phrase("Ice"), Phrase("ice"), Hiss("ice", 0.4), "#a0ecfa")
        case "slush":
            return Surface(Phrase("Slush"), Phrase("slush"), Hiss("slush", 0.6), "#86c2b7")


SURFACES = {kind: _declare(kind) for kind in SURFACE_KINDS}
