"""What a day's track is called, and where its file is."""

import contextlib
import datetime
import re
from pathlib import Path

from game import paths
from game.errors import UserError
from game.text import tr

WORD = "daily"
PREFIX = f"{WORD}:"


def today() -> datetime.date:
    """In UTC, so that friends in other lands have the same track at the same moment."""
    return datetime.datetime.now(datetime.UTC).date()


def minutes_left() -> int:
    """Of today, rounded up."""
    now = datetime.datetime.now(datetime.UTC)
    return 60 * (24 - now.hour) - now.minute


def name_of(day: datetime.date) -> str:
    return f"{PREFIX}{day}"


def day_named(name: str) -> datetime.date | None:
    """None for another kind of name."""
    if not name.lower().startswith(PREFIX):
        return None
    wanted = name[len(PREFIX) :]
    if day := today() if wanted.lower() == "today" else _date_in(wanted):
        return day
    raise UserError(tr("{name} names no day. Write it like {example}.", name=repr(name[:60]), example=name_of(today())))


def folder() -> Path:
    return paths.user_data_dir() / WORD


def file_of(day: datetime.date) -> Path:
    return folder() / f"{day}.toml"


def day_in(path: Path) -> datetime.date | None:
    """The day whose file this is."""
    if path.suffix != ".toml" or path.parent.name != WORD or path.parent.resolve() != folder().resolve():
        return None
    return _date_in(path.stem)


def _date_in(text: str) -> datetime.date | None:
    with contextlib.suppress(ValueError):
        if re.fullmatch(r"\d{4}-\d\d-\d\d", text):
            return datetime.date.fromisoformat(text)
    return None


def is_another_days(path: Path | None) -> bool:
    """Than today. It goes by the names alone, so that it holds for a data folder that has moved."""
    return path is not None and path.parent.name == WORD and _date_in(path.stem) not in (None, today())


def file_named(name: str) -> Path | None:
    """For the name of a built track."""
    day = _date_in(name.removeprefix(PREFIX)) if name.startswith(PREFIX) else None
    return file_of(day) if day else None
