"""A race's set-up as a `Start`, and back again. What comes back is checked as a replay's set-up is."""

from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path

import msgspec

from game.errors import UserError
from game.modes import RaceSetup
from game.modes.profile import Profile
from game.modes.setup import PERSON
from game.net.messages import Choice, Person, Start
from game.net.names import cleaned
from game.replay.format import SavedSetup
from game.replay.recording import every_value
from game.sim import Tuning, default_tuning
from game.sim.rider import Outfit
from game.sim.tuning_file import changed_tuning
from game.text import tr
from game.track import Track


def profile_of(person: Person) -> Profile:
    return Profile(name=person.name, outfit=msgspec.convert(person, Outfit, from_attributes=True))


def start_of(race: int, track: Choice, digest: str, setup: RaceSetup, owners: Sequence[tuple[int, int]]) -> Start:
    """`owners` has the member and the seat of each person."""
    people = tuple(
        Person(profile.name, vehicle, **msgspec.structs.asdict(profile.outfit))  # type: ignore[arg-type]
        for profile, vehicle in zip(setup.profiles, (setup.vehicle, *setup.guests), strict=True)
    )
    saved, (members, seats) = msgspec.convert(setup, SavedSetup, from_attributes=True), zip(*owners, strict=True)
    return Start(race, track, digest, saved, every_value(setup.tuning), people, members, seats)


def setup_in(start: Start, track: Track) -> RaceSetup:
    tuning = _tuning(msgspec.msgpack.encode(start.tuning))
    profiles = tuple(map(profile_of, start.people))
    setup = RaceSetup(track, tuning=tuning, profiles=profiles, **msgspec.structs.asdict(start.setup))
    named = all(cleaned(name, 64) == name for name in tuning.personalities)  # riders are named after them
    if not (named and setup.online and setup.player == PERSON and setup.player_count == len(profiles)):
        raise UserError(tr("The race's riders make no sense."))
    return setup


@lru_cache(maxsize=1)
def _tuning(packed: bytes) -> Tuning:
    if packed == msgspec.msgpack.encode(every_value(default_tuning())):
        return default_tuning()
    return changed_tuning(msgspec.msgpack.decode(packed), Path("tuning"))
