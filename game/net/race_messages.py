"""What a client must not miss of a race, which so comes reliably."""

from typing import Annotated

from msgspec import Meta

from game.net.messages import Message
from game.sim.events import Finished, FinishedLap, PassedGate, Retired

MOST_TIMINGS = 2000  # in one message
Timing = PassedGate | FinishedLap | Finished | Retired


class Timings(Message, frozen=True):
    events: Annotated[list[Timing], Meta(max_length=MOST_TIMINGS)]
    missed: bool = False  # from before the client came, and so no news
    final_order: bytes | None = None  # of the riders, once the race is over
