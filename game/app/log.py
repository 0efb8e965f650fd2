"""The log: what the game did, and the traceback if it crashed."""

import faulthandler
import logging
import platform
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from panda3d.core import PandaSystem

from game.errors import UserError
from game.paths import user_data_dir

MAX_BYTES = 500_000
FILE_NAME = "elfzero.log"

log = logging.getLogger("elfzero")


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
    try:
        runs = path.read_text(encoding="utf-8", errors="replace").split(" start: ")
    except OSError:
        return None
    crashed = len(runs) > 2 and any(sign in runs[-2] for sign in (" crashed\nTraceback", "\nFatal Python error"))
    return f"elF-Zero crashed last time. The details are in {path}" if crashed else None


def _open_log() -> logging.FileHandler:
    def handler_in(folder: Path) -> logging.FileHandler:
        folder.mkdir(parents=True, exist_ok=True)
        path = folder / FILE_NAME
        with suppress(OSError):  # there is no log yet, or another copy of the game has it open
            if path.stat().st_size > MAX_BYTES:
                path.replace(f"{path}.1")
        return logging.FileHandler(path, encoding="utf-8", errors="backslashreplace")

    logging.raiseExceptions = False  # a full disk must not fill the terminal with tracebacks
    try:
        return handler_in(user_data_dir())
    except OSError:
        return handler_in(Path(tempfile.mkdtemp(prefix="elfzero-")))
