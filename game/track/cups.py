"""The cup file's format, and the shipped tracks in their cups. docs/own-cups.md is its reference."""

import tomllib
from typing import Annotated, NamedTuple

import msgspec
from msgspec import Meta

from game import paths
from game.datafile import Table

FORMAT_VERSION = 1
FEWEST_TRACKS, USUAL_TRACKS, MOST_TRACKS = 2, 4, 16
LONGEST_TITLE = 24
REVERSE_SUFFIX = "-reverse"


class CupSpec(Table, frozen=True):
    version: Annotated[int, Meta(ge=1)]
    tracks: Annotated[tuple[Annotated[str, Meta(max_length=500)], ...], Meta(max_length=MOST_TRACKS)]
    title: Annotated[str, Meta(max_length=LONGEST_TITLE)] = ""


class Cup(NamedTuple):
    name: str
    title: str
    tracks: tuple[str, ...]


def _shipped(name: str) -> Cup:
    """Every command reads these, so they are spared the search for mistakes."""
    text = (paths.CAREER / "cups" / f"{name}.toml").read_text(encoding="utf-8")
    spec = msgspec.convert(tomllib.loads(text), CupSpec)
    return Cup(name, spec.title, spec.tracks)


# From gentle to fierce, which is the order of the menu.
CUPS = tuple(map(_shipped, ("snowflake", "holly", "icicle", "star")))
SHIPPED_TRACKS = tuple(track for cup in CUPS for track in cup.tracks)


def cup_of(track: str) -> Cup | None:
    """A reverse is in none."""
    return next((cup for cup in CUPS if track in cup.tracks), None)


def forward_of(track: str) -> str | None:
    """The shipped track that this is the reverse of."""
    forward = track.removesuffix(REVERSE_SUFFIX)
    return forward if forward != track and forward in SHIPPED_TRACKS else None
