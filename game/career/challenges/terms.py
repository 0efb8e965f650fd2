"""The challenge file's format."""

from typing import Annotated

from msgspec import Meta

from game.datafile import Table
from game.track.schema import BranchName, Seconds

FORMAT_VERSION = 1
KMH = 3.6  # to each m/s


class Terms(Table, frozen=True):
    """One challenge. Its kind's sentence names the keys that it needs."""

    id: Annotated[str, Meta(min_length=1, max_length=40)]  # careers store it, so it never changes
    kind: str
    count: Annotated[int, Meta(ge=0, le=10_000)] = 0
    branch: BranchName = ""
    speed: Annotated[int, Meta(ge=0, le=300)] = 0  # km/h
    seconds: Seconds | None = None  # for a lap
    time: Seconds | None = None  # for the race


class Book(Table, frozen=True):
    version: Annotated[int, Meta(ge=1)]
    tracks: dict[str, Annotated[tuple[Terms, ...], Meta(min_length=3, max_length=3)]]
