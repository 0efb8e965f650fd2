"""Remembers what was made of a file in a folder, as a race and the editor's checks ask for it again and again."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any, TypeVar

from game.errors import UserError
from game.track.assets import limits
from game.track.assets.sources import Folder, Source

Result = TypeVar("Result")
Reader = Callable[[Source, str], Result]


@dataclass
class _Reading:
    """A `Source` that notes how each name stood when it was looked for, even if it was not found."""

    folder: Folder
    states: dict[str, object] = field(default_factory=dict)
    result: Any = None
    fault: str = ""

    def matches(self, name: str) -> list[str]:
        self.states[name] = self._state(name)
        return self.folder.matches(name)

    def head(self, name: str, count: int) -> bytes:
        return self.folder.head(name, count)

    @property
    def current(self) -> bool:
        return all(self._state(name) == state for name, state in self.states.items())

    def _state(self, name: str) -> object:
        try:
            found = [(self.folder.path / match).stat() for match in self.folder.matches(name)]
        except (OSError, UserError):
            return None
        return [(file.st_size, file.st_mtime_ns, file.st_ctime_ns) for file in found]


def remembered(read: Reader[Result], source: Source, name: str) -> Result:
    """`read` is called again only once a file that it looked for has changed. A refusal is remembered too."""
    if not isinstance(source, Folder):
        return read(source, name)
    slot = _slot(read, source, name)
    if not slot or not slot[0].current:
        reading = _Reading(source)
        try:
            reading.result = read(reading, name)
        except UserError as error:
            reading.fault = str(error)
        slot[:] = [reading]
    if slot[0].fault:
        raise UserError(slot[0].fault)
    result: Result = slot[0].result
    return result


@lru_cache(limits.PROPS + 1)
def _slot(read: Reader[Any], folder: Folder, name: str) -> list[_Reading]:
    return []
