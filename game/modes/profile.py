"""Who is in a player's seat."""

from typing import NamedTuple

from game.sim.rider import Outfit


class Profile(NamedTuple):
    id: str | None = None  # of a player on this machine; a guest has none, and so no progress
    name: str = ""
    initials: str = ""
    outfit: Outfit = Outfit()
