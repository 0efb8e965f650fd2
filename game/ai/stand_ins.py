"""Stand-ins, who ride in a player's place through the same controls as a person."""

from collections.abc import Collection

from game.ai.assist import assisted_steer
from game.ai.driver import Driver
from game.ai.expert import Expert
from game.ai.field import Field
from game.ai.person import ABILITIES, Person
from game.sim import Controls, Race, Rider

STAND_INS = ("expert", "cruise", "flat-out", *ABILITIES)
SKILLS = ("lean", "line", "turbo", "tricks", "slide")
SKILLS_OF = {"expert": SKILLS, "flat-out": ("turbo",)} | {name: each.skills for name, each in ABILITIES.items()}

_STALLED_TICKS = 45


class Beginner(Driver):
    """Holds one key with the steering assist on, never leans, and steers only to get unstuck."""

    def __init__(self, race: Race, rider: Rider, turbo: bool) -> None:
        super().__init__(race, rider)
        self._turbo = turbo
        self._stalled_ticks = 0

    def controls(self) -> Controls:
        race, rider = self.race, self.rider
        self._stalled_ticks = self._stalled_ticks + 1 if rider.body.speed < 2 and race.tick > 0 else 0
        across = (-1.0 if rider.body.offset > 0 else 1.0) if self._stalled_ticks > _STALLED_TICKS else 0.0
        return Controls(assisted_steer(race, rider, across), 0, True, self._turbo)


def make_stand_in(
    name: str, race: Race, rider: Rider, seed: int, field: Field, without: Collection[str] = ()
) -> Driver:
    if name in ABILITIES:
        return Person(race, rider, ABILITIES[name], seed, field, without)
    if name == "expert":
        return Expert(race, rider, seed, field, without)
    return Beginner(race, rider, turbo=name == "flat-out" and "turbo" not in without)
