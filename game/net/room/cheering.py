"""How many cheers a room passes on. Each is a packet to everybody, which a big race can seldom spare."""

import math

from game.net.room.company import Guest

_OWN_SECONDS = 1.5  # between one member's
_SECONDS, _SECONDS_A_LINK = 0.25, 1 / 30  # between anybody's: at least, and in a race
_BURST = 6


class Cheering:
    def __init__(self) -> None:
        self._quiet_at = -math.inf

    def allows(self, guest: Guest, racing_links: int, now: float) -> bool:
        pause = max(_SECONDS, racing_links * _SECONDS_A_LINK)
        quiet_at = max(self._quiet_at, now) + pause
        if now < guest.cheered_at + _OWN_SECONDS or quiet_at > now + _BURST * pause:
            return False
        guest.cheered_at, self._quiet_at = now, quiet_at
        return True
