"""The players on this machine: who they are, who played last, and where each one's files are."""

import re
import unicodedata
import uuid
from collections.abc import Callable, Iterable, Sequence
from itertools import chain, count
from pathlib import Path
from typing import Annotated

import msgspec
from msgspec.structs import replace

from game.output import rename
from game.paths import deleted_dir, user_data_dir
from game.storage.entries import Entry
from game.storage.saved_file import Ledger, SavedFile
from game.text import tr

VERSION = 1
FIRST = "1"
MOST_PLAYERS, LONGEST_NAME = 24, 16
_ID = re.compile(rf"\A({FIRST}|player-[0-9a-f]{{8}})\Z")
_FIRSTS_OWN = ("career.json", "best-ghosts")  # the rest of the data folder is everybody's

Id = Annotated[str, msgspec.Meta(pattern=_ID.pattern)]


class Player(Entry, frozen=True):
    id: Id
    name: Annotated[str, msgspec.Meta(max_length=LONGEST_NAME)] | None = None  # or the one in their settings


class Players(Entry, frozen=True):
    players: tuple[Player, ...] = ()
    last: Id = FIRST
    line_up: tuple[Id | None, ...] = ()  # of the last split screen, by seat. None is a guest
    first_removed: bool = False

    def with_name(self, player: str, name: str) -> "Players":
        listed = {each.id: each for each in self.players}
        listed[player] = replace(listed.get(player, Player(player)), name=name)
        return replace(self, players=tuple(listed.values()))

    def without(self, player: str) -> "Players":
        others = tuple(each for each in self.players if each.id != player)
        return replace(self, players=others, first_removed=self.first_removed or player == FIRST)


def player_dir(player: str) -> Path:
    """The first player's files are where they were when there was only one."""
    if not _ID.match(player):
        raise ValueError(f"{player!r} is not a player's id")
    return user_data_dir() if player == FIRST else user_data_dir() / "players" / player


def name_key(name: str) -> str:
    """Names that differ only in case, or in how their accents are coded, are one name."""
    return unicodedata.normalize("NFKC", name).casefold()


class Roster(Ledger[Players]):
    """A player who has a folder is on it, whatever has become of its file."""

    def __init__(self, tell: Callable[[str], None], name_in_settings: Callable[[str], str]) -> None:
        self._tell, self._name_in_settings = tell, name_in_settings
        self.names: dict[str, str] = {}  # by id, in order. Only a lone player can have ""
        super().__init__(SavedFile(user_data_dir() / "players.json", Players, VERSION, tell))

    def refresh(self) -> None:
        super().refresh()
        self._list()

    def change(self, change: Callable[[Players], Players]) -> None:
        super().change(change)
        self._list()

    @property
    def last(self) -> str:
        return self.current.last if self.current.last in self.names else next(iter(self.names))

    def choose(self, player: str) -> None:
        self.change(lambda old: replace(old, last=player))

    def remember_line_up(self, seats: Sequence[str | None]) -> None:
        if tuple(seats) != self.current.line_up:
            self.change(lambda old: replace(old, line_up=tuple(seats)))

    def add(self, name: str) -> str:
        """Returns the id. It is random, so that no copy of the game and no lost file can bring one round again."""
        player = _new_id()
        self.rename(player, name)
        return player

    def rename(self, player: str, name: str) -> None:
        self.change(lambda old: old.with_name(player, name))

    def keep_name(self, player: str) -> None:
        """So that a name that was taken from a player's settings doesn't change with them."""
        if player in self.names and self._listed().get(player) is None:
            name = self._name_in_settings(player)
            self.change(lambda old: old if self._listed(old).get(player) is not None else old.with_name(player, name))

    def remove(self, player: str) -> None:
        """Their files go to deleted/, in a folder that brings them back if it is put in players/."""
        if not self.save() or self._file.update(lambda old: old.without(player)) is None:
            return
        home, deleted = player_dir(player), deleted_dir()
        kept = deleted / (_new_id() if player == FIRST or (deleted / player).exists() else player)
        moves = [(home / name, kept / name) for name in _FIRSTS_OWN] if player == FIRST else [(home, kept)]
        try:
            for source, target in moves:
                if source.exists():
                    target.parent.mkdir(parents=True, exist_ok=True)
                    rename(source, target)
        except OSError as error:
            self._tell(
                tr("{file} can't be moved to {folder}: {reason}.", file=source, folder=kept, reason=error.strerror)
            )
        self.refresh()

    def _listed(self, roster: Players | None = None) -> dict[str, str | None]:
        return {player.id: player.name for player in (roster or self.current).players}

    def _list(self) -> None:
        listed = self._listed()
        folders = sorted(path.name for path in user_data_dir().glob("players/player-*") if _ID.match(path.name))
        ids = list(dict.fromkeys([*([] if self.current.first_removed else [FIRST]), *listed, *folders])) or [FIRST]
        self.names = {}
        for number, player in enumerate(ids, 1):
            name = " ".join((self._name_in_settings(player) if (own := listed.get(player)) is None else own).split())
            if not name and len(ids) > 1:
                name = tr("Player {number}", number=number)
            self.names[player] = unlike(name, self.names.values())


def _new_id() -> str:
    return f"player-{uuid.uuid4().hex[:8]}"


def unlike(name: str, others: Iterable[str]) -> str:
    taken = set(map(name_key, others))
    numbered = (f"{name[: LONGEST_NAME - 3]} {number}" for number in count(2))
    return next(each for each in chain([name], numbered) if name_key(each) not in taken)
