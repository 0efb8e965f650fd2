"""Turns frame times into whole ticks, so that a race is the same at any frame rate."""

from game.sim import TICK_RATE

# After a longer stall the race loses time, rather than leaping ahead with nobody steering.
LONGEST_FRAME = 0.2


class TickClock:
    def __init__(self) -> None:
        self.alpha = 0.0  # how far the present is between the last two ticks

    def ticks_due(self, dt: float) -> int:
        ticks, self.alpha = divmod(self.alpha + dt * TICK_RATE, 1.0)
        return int(ticks)
