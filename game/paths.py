"""Where the game's own files and the user's files are."""

import os
from pathlib import Path

import platformdirs

_PACKAGE = Path(__file__).resolve().parent
# A wheel carries the asset folders inside the package; a checkout has them beside it.
_ASSETS = _PACKAGE / "_data" if (_PACKAGE / "_data").is_dir() else _PACKAGE.parent

LEVELS = _ASSETS / "levels"
CAREER = _ASSETS / "levels" / "career"  # the shipped cups, challenges and times
MODELS = _ASSETS / "models"
SHADERS = _ASSETS / "shaders"
SOUNDS = _ASSETS / "sounds"


def font_file() -> Path:
    from importlib.resources import files  # every command imports this module, and few need a font

    # Not the package's own `FredokaOne`, which it finds with a pattern that a folder like "Games [new]" spoils.
    return Path(str(files("font_fredoka_one") / "files" / "FredokaOne-Regular.ttf"))


def user_data_dir() -> Path:
    return Path(os.environ.get("ELFZERO_HOME") or platformdirs.user_data_dir("elfzero", appauthor=False))


def user_settings_dir() -> Path:
    return Path(os.environ.get("ELFZERO_HOME") or platformdirs.user_config_dir("elfzero", appauthor=False))


def user_tracks_dir() -> Path:
    return user_data_dir() / "tracks"


def user_cups_dir() -> Path:
    return user_data_dir() / "cups"


def deleted_dir() -> Path:
    return user_data_dir() / "deleted"
