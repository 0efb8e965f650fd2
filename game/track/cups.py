"""The shipped tracks, in their cups."""

from typing import NamedTuple

REVERSE_SUFFIX = "-reverse"


class Cup(NamedTuple):
    name: str
    title: str
    tracks: tuple[str, ...]


# From gentle to fierce, which is the order of the menu.
CUPS = (
    Cup("snowflake", "Snowflake Cup", ("first-frost", "tinsel-valley", "gingerbread-town", "toy-railway")),
    Cup("holly", "Holly Cup", ("lantern-lane", "mirror-lake", "santas-workshop", "drummer-boy")),
    Cup("icicle", "Icicle Cup", ("ribbon-bow", "chimney-hop", "crystal-cave", "summit-run")),
    Cup("star", "Star Cup", ("silver-chute", "whiteout-woods", "avalanche-pass", "north-pole-ring")),
)
SHIPPED_TRACKS = tuple(track for cup in CUPS for track in cup.tracks)


def cup_of(track: str) -> Cup | None:
    """A reverse is in none."""
    return next((cup for cup in CUPS if track in cup.tracks), None)


def forward_of(track: str) -> str | None:
    """The shipped track that this is the reverse of."""
    forward = track.removesuffix(REVERSE_SUFFIX)
    return forward if forward != track and forward in SHIPPED_TRACKS else None
