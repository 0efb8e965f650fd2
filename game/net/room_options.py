"""How a room is run: who may come in, what is ridden, and when it ends."""

from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import msgspec

from game.errors import UserError
from game.modes import RaceSetup
from game.modes.setup import MAX_RIDERS
from game.net.hosted_race import HostedRace
from game.net.messages import MAX_MEMBERS, Terms
from game.sim import Tuning, default_tuning


@dataclass(frozen=True)
class RoomOptions:
    secret: bytes = field(repr=False)
    name: str = ""
    terms: Terms = field(default_factory=Terms)
    track: Path | None = None  # the only one on offer
    cup: str = ""  # the only one on offer
    seed: int = 1  # race k, from 0, has this + k
    riders: int | None = None  # people and rivals together. More people than that take turns
    rivals: tuple[str, ...] = ()
    vehicle: str | None = None  # everybody's, in place of their own
    tuning: Tuning = field(default_factory=default_tuning, repr=False)
    open: bool = False
    host_key: bytes = field(default=b"", repr=False)  # whoever gives it is the host
    start_at: int = 0  # people
    races: int = 0  # after which the room is done
    on_results: Callable[[HostedRace], None] | None = None
    overdue: Callable[[], bool] = bool  # whether this tick has taken too long

    def __post_init__(self) -> None:
        if self.cup and (self.track or self.terms.game not in ("race", "cup")):
            raise UserError("A cup is of races on its own tracks, so it takes no --track or --mode.")
        if (self.cup or self.terms.game == "cup") and (self.riders or self.rivals):
            raise UserError("A cup has its own rivals, so it takes no --riders or --rivals.")
        if self.riders is not None and self.start_at > self.riders:
            raise UserError(f"--start-at {self.start_at} is more people than --riders {self.riders} has room for.")
        if not 0 <= self.start_at <= MAX_RIDERS:
            raise UserError(f"--start-at takes up to {MAX_RIDERS}. A room holds {MAX_MEMBERS}, with those who watch.")

    @classmethod
    def like(cls, setup: RaceSetup, secret: bytes, **rest: Any) -> "RoomOptions":
        """With the command line's race options, but for the track and the vehicle, which people may choose."""
        if not setup.traits.has_rivals:
            raise UserError("A time trial is ridden alone. Online, --mode takes race, duel or stampede.")
        if setup.guests:
            raise UserError("A server takes no --players: each game that joins brings its own.")
        terms = {key: getattr(setup, key) for key in ("difficulty", "items", "catch_up", "laps")}
        given = {key: getattr(setup, key) for key in ("seed", "riders", "rivals", "tuning")}
        return cls(secret, terms=msgspec.convert({"game": setup.mode, **terms}, Terms), **given, **rest)
