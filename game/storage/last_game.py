"""Where the last online game was, so that it can be rejoined. No secret is stored here."""

from collections.abc import Callable
from typing import Annotated

import msgspec
from msgspec.structs import replace

from game.paths import user_data_dir
from game.storage.entries import Entry
from game.storage.saved_file import Ledger, SavedFile

VERSION = 1
OFFERED_SECONDS = 3600


class Visit(Entry, frozen=True):
    hosts: Annotated[tuple[Annotated[str, msgspec.Meta(max_length=255)], ...], msgspec.Meta(min_length=1)]
    port: Annotated[int, msgspec.Meta(ge=1, le=65535)]
    fingerprint: Annotated[str, msgspec.Meta(pattern=r"\A([0-9a-f]{2}){0,64}\Z")]  # of the server's key, if known
    seen: int  # seconds since 1970


class Visits(Entry, frozen=True):
    last: Visit | None = None


class LastGame(Ledger[Visits]):
    def __init__(self, tell: Callable[[str], None]) -> None:
        super().__init__(SavedFile(user_data_dir() / "last-game.json", Visits, VERSION, tell))

    def recent(self, now: float) -> Visit | None:
        last = self.current.last
        return last if last is not None and now < last.seen + OFFERED_SECONDS else None

    def keep(self, visit: Visit | None) -> None:
        if visit != self.current.last:
            self.change(lambda old: replace(old, last=visit))
