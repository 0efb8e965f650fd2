"""The log's file, and the traceback in it if the game crashed."""

import faulthandler
import logging
import platform
import re
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from panda3d.core import PandaSystem

from game.errors import UserError
from game.log import log
from game.output import rename
from game.paths import user_data_dir
from game.text import tr

MAX_BYTES = 500_000
FILE_NAME = "elfzero.log"
EARLIER_NAME = f"{FILE_NAME}.1"
_RUN_START = re.compile(r"^[\d-]+ [\d:,]+ start: ", re.MULTILINE)
_FATAL = re.compile(r"^(?:Fatal Python error|Windows fatal exception)", re.MULTILINE)
_ORDERLY_END = re.compile(r"^[\d-]+ [\d:,]+ (?:exit$|stopped: )", re.MULTILINE)


@contextmanager
def logged_run() -> Iterator[None]:
    """A crash inside ends as a short message that says where the log is."""
    handler = _open_log()
    handler.setFormatter(logging.Formatter("%(asctime)s %(message)s"))
    log.addHandler(handler)
    log.setLevel(logging.INFO)
    log.info(
        "start: %s, Python %s, Panda3D %s", platform.platform(), platform.python_version(), PandaSystem.version_string
    )
    assert handler.stream is not None
    faulthandler.enable(handler.stream)  # a crash in a driver raises no exception
    try:
        yield
    except UserError as error:
        log.error("stopped: %s", error)
        raise
    except Exception as error:
        log.exception("crashed")
        raise UserError(f"elF-Zero crashed ({error!r:.200}).\nThe details are in {handler.baseFilename}") from error
    finally:
        faulthandler.disable()
        log.removeHandler(handler)
        with suppress(OSError):
            handler.close()


def last_crash_notice() -> str | None:
    """A game started from an icon has no terminal to say where the log is, so the next run says it."""
    path = user_data_dir() / FILE_NAME
    runs = _runs_in(path)[:-1]
    if not runs:  # the log may have just been moved aside
        path = path.with_name(EARLIER_NAME)
        runs = _runs_in(path)
    crashed = runs and _crashed(runs[-1])
    return tr("elF-Zero crashed last time. The details are in {path}", path=path) if crashed else None


def _runs_in(path: Path) -> list[str]:
    try:
        return _RUN_START.split(path.read_text(encoding="utf-8", errors="replace"))[1:]
    except OSError:
        return []


def _crashed(run: str) -> bool:
    # Windows also reports, as fatal, exceptions that a driver goes on to handle. Such a run ends as usual.
    *before, after = _FATAL.split(run)
    return " crashed\nTraceback" in run or (bool(before) and not _ORDERLY_END.search(after))


def _open_log() -> logging.FileHandler:
    def handler_in(folder: Path) -> logging.FileHandler:
        folder.mkdir(parents=True, exist_ok=True)
        path = folder / FILE_NAME
        with suppress(OSError):  # there is no log yet, or another copy of the game has it open
            if path.stat().st_size > MAX_BYTES:
                rename(path, folder / EARLIER_NAME)
        return logging.FileHandler(path, encoding="utf-8", errors="backslashreplace")

    logging.raiseExceptions = False  # a full disk must not fill the terminal with tracebacks
    try:
        return handler_in(user_data_dir())
    except OSError:
        return handler_in(Path(tempfile.mkdtemp(prefix="elfzero-")))
