"""The music, by file name. The game follows `race-NAME` with `last-lap-NAME`."""

from importlib import import_module

from art.sounds.music.arranging import Tune
from art.sounds.tunes.workshop_window import MENU
from game.track.soundscape import TUNE_LABELS

TUNES: dict[str, Tune] = {"menu": MENU}
for _name in TUNE_LABELS:
    _score = import_module(f"{__name__}.{_name.replace('-', '_')}")
    TUNES |= {f"race-{_name}": _score.RACE, f"last-lap-{_name}": _score.LAST_LAP}
