"""The pictures that the deck and the land are finished in. Each repeats; its X runs along the track."""

from collections.abc import Callable

from art.meshkit import Array
from art.scenery.finishes import fancy, laid, natural

PAINTERS: dict[str, Callable[[], Array]] = natural.PAINTERS | laid.PAINTERS | fancy.PAINTERS
