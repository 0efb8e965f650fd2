"""File names that every system takes, so that a track can be saved and shared anywhere."""

import itertools
import os
import re
import unicodedata
from collections.abc import Iterator

_REFUSED = re.compile(r'[<>:"/\\|?*\x00-\x1f]|^\.')  # a leading dot would hide the file
_DEVICE = re.compile(r"^(con|prn|aux|nul|conin\$|conout\$|(com|lpt)[0-9¹²³])(?= *(\.|$))", re.IGNORECASE)
_MOST_BYTES = 200  # of the usual 255, leaving room for the endings of backups


def portable_stem(name: str) -> str:
    """For a file's name before its extension. Windows takes `aux.toml` for a device, so Aux becomes Aux_."""
    stem = _DEVICE.sub(r"\1_", _REFUSED.sub("_", name.strip()))[:_MOST_BYTES]
    while len(os.fsencode(stem)) > _MOST_BYTES:
        stem = stem[:-1]
    return stem or "track"


def folded(name: str) -> str:
    """macOS and Windows ignore letter case, and macOS stores accents apart from their letters."""
    return unicodedata.normalize("NFC", name).casefold()


def numbered(stem: str) -> Iterator[str]:
    """NAME, NAME-2, NAME-3 and so on."""
    return itertools.chain([stem], (f"{stem}-{number}" for number in itertools.count(2)))
