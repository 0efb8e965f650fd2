"""Who rides the next race, and its set-up."""

from collections.abc import Sequence

from game.mode_kinds import MODES
from game.modes import RaceSetup
from game.modes.setup import MAX_RIDERS, most_people
from game.net.messages import Terms
from game.net.room.company import Guest, Place
from game.net.room_options import RoomOptions
from game.net.starts import profile_of
from game.track import Track


class Queue:
    """Where not all can ride, they take turns, and the winner of a duel stays on."""

    def __init__(self) -> None:
        self.champion: Place | None = None
        self._sat_out: list[Place] = []
        self._rode: list[Place] = []

    def line_up(self, guests: Sequence[Guest], terms: Terms, options: RoomOptions, cast: Sequence[str]) -> list[Place]:
        """Those who share a screen ride together, unless they are more than the race takes or it is a duel."""
        duel = terms.game == "duel"
        room = most_people("duel") if duel else options.riders or MAX_RIDERS - len(cast)
        here = [place for guest in guests for place in guest.places]
        first = [self.champion] if duel and self.champion else []
        in_turn = [*first, *self._sat_out, *(place for place in here if place not in self._rode), *self._rode]
        waiting = [place for place in dict.fromkeys(in_turn) if place in here]
        self._rode = []
        for place in waiting:
            group = [place] if duel or len(place.guest.people) > room else place.guest.places
            if place not in self._rode and len(self._rode) + len(group) <= room:
                self._rode += group
        self._sat_out = [place for place in waiting if place not in self._rode]
        return [place for place in here if place in self._rode]


def setup_for(
    track: Track, places: Sequence[Place], terms: Terms, options: RoomOptions, cast: tuple[str, ...], seed: int
) -> RaceSetup:
    """`cast` is a cup's."""
    mode = "race" if terms.game == "cup" else terms.game
    people, rivals = len(places), options.rivals
    if terms.game == "cup":
        riders, rivals = people + len(cast), cast
    elif mode == "duel":
        riders = MODES[mode].riders
    elif options.riders:
        riders = options.riders
    elif rivals and mode == "race":
        riders = min(people + len(rivals), MAX_RIDERS)
    else:
        riders = max(MODES[mode].riders * terms.cast, people)
    vehicle, *guests = (options.vehicle or place.person.vehicle for place in places)
    return RaceSetup(
        track,
        mode=mode,
        riders=riders,
        rivals=rivals,
        laps=terms.laps if track.closed else None,
        seed=seed,
        difficulty=terms.difficulty,
        vehicle=vehicle,
        catch_up=terms.catch_up,
        tuning=options.tuning,
        items=terms.items,
        guests=tuple(guests),
        profiles=tuple(profile_of(place.person) for place in places),
        pecking_order=cast[-1:],
        online=True,
    )
