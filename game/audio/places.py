"""Which tune, ambience and echo a track has."""

from typing import NamedTuple

from game.audio.mixer import DRY, Echo
from game.track import Track
from game.track.looks import ThemeName
from game.track.soundscape import AmbienceName, TuneName


class _Usual(NamedTuple):
    """For a track that names none. Its seed picks among the tunes."""

    ambience: AmbienceName
    tunes: tuple[TuneName, ...]


_BY_THEME: dict[ThemeName, _Usual] = {
    "morning": _Usual("forest", ("morning-bells", "jingle-bells", "deck-the-halls")),
    "sunset": _Usual("village", ("jingle-bells", "deck-the-halls", "rooftop-swing")),
    "aurora": _Usual("polar", ("northern-lights", "bell-carol")),
    "glacier": _Usual("heights", ("bell-carol", "high-road", "storm-chase")),
    "farm": _Usual("farm", ("morning-bells", "jingle-bells")),
    "alpine": _Usual("heights", ("high-road", "morning-bells")),
    "clouds": _Usual("heights", ("sugar-waltz", "high-road")),
    "candy": _Usual("village", ("sugar-waltz", "clockwork")),
    "dawn": _Usual("gorge", ("storm-chase", "high-road")),
    "dusk": _Usual("market", ("deck-the-halls", "rooftop-swing")),
    "moonlight": _Usual("night-town", ("rooftop-swing", "bell-carol")),
    "fireworks": _Usual("parade", ("drum-parade", "high-road")),
    "polar": _Usual("polar", ("northern-lights", "storm-chase")),
    "blizzard": _Usual("blizzard", ("storm-chase", "bell-carol")),
    "workshop": _Usual("workshop", ("clockwork", "drum-parade")),
    "parlour": _Usual("parlour", ("clockwork", "sugar-waltz")),
    "cave": _Usual("cave", ("bell-carol", "northern-lights")),
}

# What is heard now and then, from sounds/calls/.
CALLS: dict[AmbienceName, tuple[str, ...]] = {
    "farm": ("rooster", "reindeer", "crow", "cowbells"),
    "forest": ("robin", "woodpecker", "sleigh"),
    "village": ("church-bell", "sleigh", "robin"),
    "parlour": ("cuckoo-clock", "cat", "creak"),
    "market": ("hawker", "church-bell", "sleigh"),
    "lake": ("ice-ping", "ice-groan", "crow"),
    "workshop": ("hammering", "santa", "cuckoo-clock"),
    "parade": ("bugle", "hawker", "sleigh"),
    "heights": ("eagle", "cowbells", "crow"),
    "night-town": ("church-bell", "cat", "owl"),
    "cave": ("crystals", "ice-groan", "rockfall"),
    "stadium": ("cowbells", "hawker"),
    "blizzard": ("wolves", "owl", "creak"),
    "gorge": ("rockfall", "eagle", "church-bell"),
    "polar": ("seal", "bear", "ice-groan"),
}

# By theme, or else by ambience.
_ROOMS = {"cave": Echo(0.42, 0.21), "workshop": Echo(0.3, 0.12), "parlour": Echo(0.18, 0.07), "gorge": Echo(0.2, 0.33)}
_COVERS = {"tunnel": Echo(0.55, 0.13), "roof": Echo(0.36, 0.08)}


def tune_of(track: Track) -> TuneName:
    tunes = _BY_THEME[track.spec.theme].tunes
    return track.spec.tune or tunes[track.seed % len(tunes)]


def ambience_of(track: Track) -> AmbienceName:
    return track.spec.ambience or _BY_THEME[track.spec.theme].ambience


def room_of(track: Track) -> Echo:
    """The echo that is heard all the way round."""
    return _ROOMS.get(track.spec.theme) or _ROOMS.get(ambience_of(track), DRY)


def cover_echo(track: Track, way: int, distance: float) -> Echo:
    """That of the tunnel or roof overhead."""
    for cover in track.covers:
        half = (cover.end - cover.start) / 2
        if abs(track.gap(cover.start + half, distance)) < half and track.way(way).has(cover.way, distance):
            return _COVERS[cover.kind]
    return DRY
