"""A rider as a scenario's program sees and rides them. See docs/testers.md."""

from collections.abc import Callable

from game.ai import assisted_steer
from game.ai.action import trick_number
from game.errors import UserError
from game.lab.arguments import (
    choice,
    flag,
    number,
)
from game.modes.setup import PERSON
from game.sim import FULL, ITEMS, Controls, Race, Rider
from game.sim.item_kinds import ItemKind
from game.sim.rider import Airborne


class ScenarioRider:
    """One rider of a scenario. Its properties follow the race."""

    __slots__ = ("_across", "_driver", "_held", "_race", "id")  # so that setting a misspelt property fails

    def __init__(self, rider_id: int, driver: str, race: Callable[[], Race]) -> None:
        """Asking for the race begins it."""
        self.id, self._driver, self._race = rider_id, driver, race
        self._held = Controls()
        self._across = 0.0

    def __repr__(self) -> str:
        return f"<rider {self.id}: {self._driver}>"

    def hold(
        self,
        *,
        throttle: bool = False,
        turbo: bool = False,
        brake: bool = False,
        steer: float = 0.0,
        lean: float = 0.0,
    ) -> None:
        """Hold these controls from now on, with the steering assist. Only for a player with no stand-in."""
        self._require_hands()
        across, back = number("steer", steer), min(max(number("lean", lean), -1), 1)
        keys = {"throttle": flag("throttle", throttle), "turbo": flag("turbo", turbo), "brake": flag("brake", brake)}
        self._held, self._across = self._held._replace(lean=round(back * FULL), **keys), across

    def trick(self, name: str) -> None:
        """Start one in the next tick."""
        self._require_hands()
        trick, air = trick_number(name), self._rider.phase
        if not isinstance(air, Airborne) or air.trick is not None:
            raise UserError("A trick needs a rider who is in the air, and not in another trick.")
        self._held = self._held._replace(trick=trick)

    def use_item(self, *, backward: bool = False) -> None:
        """Use the one in hand, in the next tick."""
        self._require_hands()
        way = -1 if flag("backward", backward) else 1
        if self._rider.item is None or self._rider.down or self._race().tick < 0:
            raise UserError("Using an item needs a rider who has one, and is riding.")
        self._held = self._held._replace(item=way)

    @property
    def state(self) -> str:
        return self._rider.state

    @property
    def distance(self) -> float:
        return self._rider.body.distance

    @property
    def offset(self) -> float:
        return self._rider.body.offset

    @property
    def branch(self) -> str | None:
        way = self._rider.body.way
        return self._race().track.branches[way - 1].name if way else None

    @property
    def speed(self) -> float:
        return self._rider.body.speed

    @property
    def airborne(self) -> bool:
        return self._rider.airborne

    @property
    def heat(self) -> float:
        return self._rider.engine.heat

    @heat.setter
    def heat(self, heat: float) -> None:
        engine, rules = self._rider.engine, self._race().tuning.heat
        heat = checked_heat(heat, rules.limit)
        engine.heat, engine.overheated = heat, heat >= rules.limit or (engine.overheated and heat > rules.warm)

    @property
    def overheated(self) -> bool:
        return self._rider.engine.overheated

    @property
    def item(self) -> str | None:
        return self._rider.item

    @item.setter
    def item(self, item: str | None) -> None:
        self._rider.item = checked_item(item)

    @property
    def _rider(self) -> Rider:
        return self._race().riders[self.id]

    def _require_hands(self) -> None:
        if self._driver != PERSON:
            raise UserError("Only a player added with stand_in=None takes controls.")

    def _controls(self) -> Controls:
        """A trick or an item is pressed for one tick, and only after one in which it was not."""
        race, rider, held = self._race(), self._rider, self._held
        trick, item = 0 if rider.controls.trick else held.trick, 0 if rider.controls.item else held.item
        self._held = held._replace(trick=held.trick - trick, item=held.item - item)
        return held._replace(steer=assisted_steer(race, rider, self._across), trick=trick, item=item)


def checked_heat(heat: float, limit: float) -> float:
    if 0 < number("heat", heat, 0, limit) <= 1 < limit:
        raise UserError(f"`heat` runs from 0 to {limit:g} here, so {heat} is cold. Did you mean {heat * limit:g}?")
    return float(heat)


def checked_item(item: str | None) -> ItemKind | None:
    return None if item is None else choice("item", item, ITEMS)
