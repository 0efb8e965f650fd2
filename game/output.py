"""Writing files: whole or not at all, and never over an input, another output or a file of another kind."""

import contextlib
import errno
import os
import re
import shutil
import time
import uuid
from collections.abc import Iterable, Iterator
from functools import partial
from itertools import combinations
from pathlib import Path
from typing import BinaryIO, NamedTuple

from game.errors import UserError

# On Windows a rename fails while a virus scanner, an indexer or a sync client has either file open.
RENAME_WAITS = (0.02, 0.05, 0.1, 0.2, 0.4, 0.8)
_HEAD_BYTES = 4096


class Kind(NamedTuple):
    noun: str  # as in "a trace"
    head: bytes  # a pattern that is found near the start of every such file


class Output(NamedTuple):
    option: str
    path: Path
    kind: Kind


def refuse_overwrites(outputs: Iterable[Output], inputs: Iterable[Path] = ()) -> None:
    """An output may replace only an empty file, or an earlier output of its own kind."""
    files, sources = [output for output in outputs if not _is_stream(output.path)], list(inputs)
    for first, second in combinations(files, 2):
        if _same_file(first.path, second.path):
            raise UserError(f"{first.option} and {second.option} each need a file of their own.")
    for option, path, kind in files:
        if any(_same_file(path, source) for source in sources):
            raise UserError(f"{option} would replace {path}, which this command reads. Choose another name.")
        try:
            with path.open("rb") as file:
                head = file.read(_HEAD_BYTES)
        except FileNotFoundError:
            continue
        except OSError as error:
            raise UserError(f"{path} can't be written: {error.strerror}.") from error
        if head and not re.search(kind.head, head):
            raise UserError(f"{option} would replace {path}, which is not {kind.noun}. Choose another name.")


@contextlib.contextmanager
def whole_file(path: Path, private: bool = False) -> Iterator[BinaryIO]:
    """After an error, Ctrl-C or a crash, the file holds all of the old data or all of the new.

    A `private` one can be read by its owner alone, from its first byte.
    """
    if _is_stream(path):
        with path.open("ab") as stream:
            yield stream
        return
    target = Path(os.path.realpath(path))  # write through a link, rather than replace it
    draft = target.with_name(f"{_draft_prefix(target)}{uuid.uuid4().hex[:8]}.draft")
    try:
        if target.exists() and not os.access(target, os.W_OK):
            raise PermissionError(errno.EACCES, os.strerror(errno.EACCES))
        file = open(draft, "xb", opener=partial(os.open, mode=0o600 if private else 0o666))  # noqa: SIM115
    except OSError as error:
        error.filename = str(path)
        raise
    try:
        with file:
            yield file
            file.flush()
            os.fsync(file.fileno())
        if not private:
            with contextlib.suppress(OSError):  # there may be no earlier file, and not every disk has modes
                shutil.copymode(target, draft)
        rename(draft, target)
    finally:
        with contextlib.suppress(OSError):
            draft.unlink()


def write_whole(path: Path, data: bytes, private: bool = False) -> None:
    with whole_file(path, private) as file:
        file.write(data)


def rename(source: Path, target: Path) -> None:
    """Replaces `target`, waiting a little if another program holds either file."""
    for wait in RENAME_WAITS:
        with contextlib.suppress(PermissionError):
            source.replace(target)
            return
        time.sleep(wait)
    source.replace(target)


def remove_drafts(path: Path) -> None:
    """Tidies up after a save that was killed. Only safe under a lock that every writer of `path` takes."""
    path = Path(os.path.realpath(path))
    for draft in path.parent.glob(".*.draft"):
        if draft.name.startswith(_draft_prefix(path)):
            draft.unlink(missing_ok=True)


def _draft_prefix(path: Path) -> str:
    return f".{path.name[:50]}."  # cut short, so that the longest name that a disk allows still has a draft


def _is_stream(path: Path) -> bool:
    """Such as /dev/stdout or a pipe, which can't be replaced and holds nothing to lose."""
    by_number = path.parent in (Path("/dev/fd"), Path("/proc/self/fd"))
    return by_number or path in (Path("/dev/stdout"), Path("/dev/stderr")) or path.is_char_device() or path.is_fifo()


def _same_file(first: Path, second: Path) -> bool:
    if first.exists() and second.exists():
        return first.samefile(second)
    # Most disks on Windows and macOS ignore letter case.
    return os.path.realpath(first).casefold() == os.path.realpath(second).casefold()
