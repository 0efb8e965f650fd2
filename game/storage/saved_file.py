"""A versioned JSON file that is never left half written, and never overwritten unless it could be read."""

import itertools
import json
from collections.abc import Callable
from pathlib import Path
from typing import Any, Generic

from filelock import FileLock, Timeout

from game.errors import about
from game.output import remove_drafts, rename, write_whole
from game.storage.entries import MAX_FAULTS, AnyEntry, BadValueError, TooManyFaultsError, entry_data, read_entry
from game.text import Phrase, tr, tr_count

MAX_BYTES = 4_000_000
MAX_DEPTH = 12
LOCK_WAIT_SECONDS = 3.0
_FAULTS_NAMED = 3
_DAMAGED = Phrase("{file} is damaged ({reason}). It will be kept, under another name once a new one is saved.")
_NOT_SAVED = Phrase("{file} could not be saved: {reason}. What was saved before is unchanged.")
_LEFT_ALONE = Phrase("{trouble} It is left as it is, and this release uses {spare}.")
_PASSED_OVER = Phrase("passed over what is unknown or not valid: {places}. It stays in the file.")

Document = dict[str, Any]


class DamagedError(Exception):
    """No part of the file can be used. Its text is the reason."""


class NotOursError(Exception):
    """The file is, or may be, a newer release's."""

    def __init__(self, sentence: str, reason: str) -> None:
        super().__init__(sentence)
        self.reason = reason


class SavedFile(Generic[AnyEntry]):
    """Trouble is never raised: it goes to `tell` as a sentence for the player, and the game carries on."""

    def __init__(
        self,
        path: Path,
        schema: type[AnyEntry],
        version: int,
        tell: Callable[[str], None],
        upgrade: Callable[[Document], Document] = dict,
    ) -> None:
        """`upgrade` is given the document of an earlier version."""
        self.path = path
        self._spare = path.with_suffix(f".v{version}.json")
        self._lock_path = f"{path}.lock"
        self.schema = schema
        self._version = version
        self._tell = tell
        self._upgrade = upgrade
        self._told: set[str] = set()

    def load(self) -> AnyEntry | None:
        """None on failure. Loading changes nothing on disk."""
        try:
            return self._read()
        except DamagedError as error:
            self._tell_once(_DAMAGED(file=self.path, reason=error))
        except OSError as error:
            self._tell_once(tr("{file} can't be opened: {reason}.", file=self.path, reason=error.strerror or error))
        return None

    def update(self, change: Callable[[AnyEntry], AnyEntry]) -> AnyEntry | None:
        """Apply `change` to what is on disk now, which another copy of the game may have written. None on failure."""
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            with FileLock(self._lock_path, timeout=LOCK_WAIT_SECONDS):
                try:
                    current = self._read()
                except DamagedError:
                    self._keep_aside()
                    current = self.schema()
                changed = change(current)
                self._write(changed)
                return changed
        except Timeout:
            cause = tr("another copy of the game is using it")
        except OSError as error:
            cause = error.strerror or str(error)
        self._tell(_NOT_SAVED(file=self.path, reason=cause))
        return None

    def _read(self) -> AnyEntry:
        try:
            document = self._document()
        except NotOursError as error:
            if self.path == self._spare:
                raise OSError(error.reason) from None
            self._tell_once(_LEFT_ALONE(trouble=error, spare=self._spare.name))
            self.path = self._spare
            return self._read()
        faults: list[str] = []
        try:
            content = read_entry(document, self.schema, faults)
        except BadValueError as error:
            raise DamagedError(tr("{key} is not a list", key=error)) from None
        except TooManyFaultsError:
            raise DamagedError(tr("it has over {most:,} faults", most=MAX_FAULTS)) from None
        if faults:
            named = ", ".join(fault[:60] for fault in faults[:_FAULTS_NAMED])
            if (more := len(faults) - _FAULTS_NAMED) > 0:
                named = tr_count("{places} and {count} more", "{places} and {count} more", more, places=named)
            self._tell_once(about(self.path, _PASSED_OVER(places=named)), topic="faults")
        return content

    def _document(self) -> Document:
        try:
            with self.path.open("rb") as file:
                data = file.read(MAX_BYTES + 1)
        except (FileNotFoundError, NotADirectoryError):
            return {}
        if len(data) > MAX_BYTES:
            size = MAX_BYTES // 1_000_000
            raise NotOursError(
                tr("{file} is too large (over {size} MB).", file=self.path, size=size),
                tr("it is too large (over {size} MB)", size=size),
            )
        if not data.strip():
            raise DamagedError(tr("it is empty"))
        try:
            document = json.loads(data)
        except (ValueError, RecursionError) as error:
            raise DamagedError(str(error)[:120]) from error
        if not isinstance(document, dict):
            raise DamagedError(tr("it has no version"))
        version = document.pop("version", 1)
        if type(version) is not int or version < 1:
            raise NotOursError(
                tr("{file} has a version that is not a whole number from 1.", file=self.path),
                tr("it has a version that is not a whole number from 1"),
            )
        if version > self._version:
            raise NotOursError(
                tr("{file} was saved by a newer release of elF-Zero.", file=self.path),
                tr("it was saved by a newer release of elF-Zero"),
            )
        if _too_deep(document):
            raise DamagedError(tr("it is nested over {depth} deep", depth=MAX_DEPTH))
        return document if version == self._version else self._upgrade(document)

    def _keep_aside(self) -> None:
        names = (self.path.with_suffix(f".kept-{number}.json") for number in itertools.count(1))
        kept = next(name for name in names if not name.exists())
        rename(self.path, kept)
        self._tell(tr("The {name} that could not be read is kept as {file}.", name=self.path.name, file=kept))

    def _write(self, content: AnyEntry) -> None:
        document = {"version": self._version, **entry_data(content)}
        data = json.dumps(document, indent=2, ensure_ascii=False).encode(errors="backslashreplace") + b"\n"
        if len(data) > MAX_BYTES:
            raise OSError(tr("it would be too large to open again"))
        remove_drafts(self.path)
        write_whole(self.path, data)

    def _tell_once(self, message: str, topic: str = "") -> None:
        """The file is read again at every save."""
        if (topic or message) not in self._told:
            self._told.add(topic or message)
            self._tell(message)


def _too_deep(document: Document) -> bool:
    level: list[Any] = [document]
    for _ in range(MAX_DEPTH):
        inner = (item for value in level for item in (value.values() if isinstance(value, dict) else value))
        level = [item for item in inner if isinstance(item, dict | list)]
    return bool(level)


class Ledger(Generic[AnyEntry]):
    """A file's content. A change that can't be saved holds for this run of the game, and is tried again."""

    def __init__(self, file: SavedFile[AnyEntry]) -> None:
        self._file = file
        self._unsaved: list[Callable[[AnyEntry], AnyEntry]] = []
        self.current = file.schema()
        self.refresh()

    def refresh(self) -> None:
        """Take up what another copy of the game has saved."""
        if (saved := self._file.load()) is not None:
            self.current = self._with_unsaved(saved)

    def change(self, change: Callable[[AnyEntry], AnyEntry]) -> None:
        self._unsaved.append(change)
        if not self.save():
            self.current = change(self.current)

    def save(self) -> bool:
        """Returns whether every change is on disk."""
        if self._unsaved and (saved := self._file.update(self._with_unsaved)) is not None:
            self.current = saved
            self._unsaved.clear()
        return not self._unsaved

    def _with_unsaved(self, content: AnyEntry) -> AnyEntry:
        for change in self._unsaved:
            content = change(content)
        return content
