"""The system's fonts, for the alphabets that the game's own font lacks."""

import os
from functools import cache
from pathlib import Path

# Greek and Cyrillic first, and then the large ones.
_WANTED = (
    *("segoeuib.ttf", "arial bold.ttf", "notosans-bold.ttf", "dejavusans-bold.ttf", "liberationsans-bold.ttf"),
    *("msyhbd.ttc", "malgunbd.ttf", "arial unicode.ttf", "notosanscjk-bold.ttc", "notosanscjk-regular.ttc"),
    *("wqy-microhei.ttc", "droidsansfallbackfull.ttf"),
)


@cache
def spare_fonts() -> list[Path]:
    folders = (
        Path(os.environ.get("WINDIR", "/Windows"), "Fonts"),
        Path("/System/Library/Fonts"),
        Path("/usr/share/fonts"),
    )
    found = {
        name.lower(): Path(root, name) for folder in folders for root, _, names in os.walk(folder) for name in names
    }
    return [found[name] for name in _WANTED if name in found]
