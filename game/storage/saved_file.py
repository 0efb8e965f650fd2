"""A versioned JSON file that is never left half written, and never overwritten unless it could be read."""

import itertools
import json
from collections.abc import Callable
from pathlib import Path
from typing import Generic, TypeVar

import msgspec
from filelock import FileLock, Timeout

from game.output import remove_drafts, write_whole

MAX_BYTES = 4_000_000
LOCK_WAIT_SECONDS = 3.0

Content = TypeVar("Content", bound=msgspec.Struct)


class UnreadableError(Exception):
    """The file is there, but this release can't use it."""


class SavedFile(Generic[Content]):
    """Trouble is never raised: it goes to `tell` as a sentence for the player, and the game carries on."""

    def __init__(self, path: Path, schema: type[Content], version: int, tell: Callable[[str], None]) -> None:
        self.path = path
        self._schema = schema
        self._version = version
        self._tell = tell

    def load(self) -> Content:
        """Loading changes nothing on disk, so merely opening an older release costs a newer one nothing."""
        try:
            return self._read()
        except UnreadableError as error:
            self._tell(f"{self.path} {error}. It will be kept, under another name once a new one is saved.")
        except OSError as error:
            self._tell(f"{self.path} can't be opened: {error.strerror}.")
        return self._schema()

    def update(self, change: Callable[[Content], Content]) -> Content | None:
        """Apply `change` to what is on disk now, which another copy of the game may have written. None on failure."""
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            with FileLock(f"{self.path}.lock", timeout=LOCK_WAIT_SECONDS):
                try:
                    current = self._read()
                except UnreadableError:
                    self._keep_aside()
                    current = self._schema()
                changed = change(current)
                self._write(changed)
                return changed
        except Timeout:
            cause = "another copy of the game is using it"
        except OSError as error:
            cause = error.strerror or str(error)
        self._tell(f"{self.path} could not be saved: {cause}. What was saved before is unchanged.")
        return None

    def _read(self) -> Content:
        try:
            with self.path.open("rb") as file:
                data = file.read(MAX_BYTES + 1)
        except (FileNotFoundError, NotADirectoryError):
            return self._schema()
        if len(data) > MAX_BYTES:
            raise UnreadableError(f"is too large (over {MAX_BYTES // 1_000_000} MB)")
        if not data.strip():
            raise UnreadableError("is damaged (it is empty)")
        try:
            document = json.loads(data)
            version = document.pop("version", None) if isinstance(document, dict) else None
            if type(version) is not int or version < 1:
                raise UnreadableError("is damaged (it has no version, or that is not a whole number)")
            if version > self._version:
                raise UnreadableError("was saved by a newer release of elF-Zero")
            content = msgspec.convert(document, self._schema)
            msgspec.json.encode(content)  # JSON can spell half a character, which could never be saved again
        except (ValueError, RecursionError, msgspec.ValidationError) as error:
            raise UnreadableError(f"is damaged ({str(error)[:120]})") from error
        return content

    def _keep_aside(self) -> None:
        names = (self.path.with_suffix(f".kept-{number}.json") for number in itertools.count(1))
        kept = next(name for name in names if not name.exists())
        self.path.rename(kept)
        self._tell(f"The {self.path.name} that could not be read is kept as {kept}.")

    def _write(self, content: Content) -> None:
        document = {"version": self._version, **msgspec.to_builtins(content)}
        data = msgspec.json.format(msgspec.json.encode(document)) + b"\n"
        if len(data) > MAX_BYTES:
            raise OSError("it would be too large to open again")
        remove_drafts(self.path)
        write_whole(self.path, data)


class Ledger(Generic[Content]):
    """A file's content. A change that can't be saved holds for this run of the game, and is tried with the next."""

    def __init__(self, file: SavedFile[Content]) -> None:
        self._file = file
        self.current = file.load()
        self._unsaved: list[Callable[[Content], Content]] = []

    def change(self, change: Callable[[Content], Content]) -> None:
        self._unsaved.append(change)
        saved = self._file.update(self._with_unsaved)
        if saved is None:
            self.current = change(self.current)
        else:
            self.current = saved
            self._unsaved.clear()

    def _with_unsaved(self, content: Content) -> Content:
        for change in self._unsaved:
            content = change(content)
        return content
