"""A track's medals, best first."""

from game.text import Phrase
from game.track import Track

MEDAL_NAMES = (Phrase("Gold"), Phrase("Silver"), Phrase("Bronze"))


def medal_times(track: Track) -> tuple[float | None, ...]:
    return (track.medals.gold, track.medals.silver, track.medals.bronze)


def medal_won(track: Track, seconds: float) -> int | None:
    """0 for gold, 1 for silver, 2 for bronze."""
    return next((index for index, time in enumerate(medal_times(track)) if time and seconds <= time), None)
