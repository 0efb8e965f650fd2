"""What a kind of challenge says, and how it is counted."""

from collections.abc import Callable
from typing import NamedTuple

from game.career.challenges.ride import Ride
from game.career.challenges.terms import Terms
from game.text import Phrase

Measure = Callable[[Ride, Terms], float]


def nothing(ride: Ride, terms: Terms) -> bool:
    return False


class Kind(NamedTuple):
    label: Phrase  # a word or two, for the HUD
    words: Phrase
    tip: Phrase
    gain: Measure = nothing  # what a tick adds to the count
    reset: Measure = nothing  # whether it puts the count back to none
    spoil: Measure = nothing  # and whether it loses the challenge
    every_lap: bool = False  # it needs a gain on each lap, in place of a count
    win_on: str | None = None  # the race must be won, at this difficulty or a harder one
    against_rivals: bool = False
    step: int = 1  # the count is told in steps of this
