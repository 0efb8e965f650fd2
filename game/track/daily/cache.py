"""The days' track files, which are kept for a while, and made again if they are missing or not as they were written."""

import contextlib
import datetime
import hashlib

from game import datafile
from game.errors import UserError, about
from game.output import write_whole
from game.text import tr
from game.track.daily.days import day_in, file_of, folder

EDITION = 1  # raise it with any change to what a date gives, so that files made before it are made again
DAYS_KEPT = 14


def text_of(day: datetime.date, must_keep: bool = False) -> str:
    """Unless it `must_keep` the file, a folder that can't be written to does no harm."""
    path = file_of(day)
    with contextlib.suppress(UserError):
        if (text := datafile.read_text(path)) == _sealed(day, text.partition("\n")[2]):
            return text
    text = _sealed(day, _made(day))
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        write_whole(path, text.encode())
    except OSError as error:
        if must_keep:
            raise UserError(about(path, tr("can't be written: {reason}.", reason=error.strerror))) from error
    with contextlib.suppress(OSError):  # another copy of the game may be tidying too
        others = (file for file in folder().iterdir() if day_in(file) and file != path)
        for file in sorted(others, key=lambda file: (file.stat().st_mtime_ns, file), reverse=True)[DAYS_KEPT - 1 :]:
            file.unlink()
    return text


def _made(day: datetime.date) -> str:
    # Seldom needed, and start-up time counts.
    from game.track.daily.dressing import dressed
    from game.track.daily.ride import ride_on
    from game.track.toml_writer import to_toml

    return to_toml(dressed(ride_on(day)))


def _sealed(day: datetime.date, text: str) -> str:
    seal = hashlib.sha256(f"{EDITION} {day} {text}".encode()).hexdigest()[:16]
    return f"# The game writes this file again if it is changed, so edit a copy. {seal}\n{text}"
