"""Who rides the next race, and its set-up."""

from collections.abc import Sequence

from game.mode_kinds import MODES
from game.modes import RaceSetup
from game.modes.setup import MAX_RIDERS
from game.net.messages import Terms
from game.net.room.company import Guest, Place
from game.net.room_options import RoomOptions
from game.net.starts import profile_of
from game.track import Track


def line_up(
    guests: Sequence[Guest], terms: Terms, options: RoomOptions, cast: Sequence[str], champion: Place | None
) -> list[Place]:
    """Where not all can ride, those who have waited longest do, and the winner of a duel stays on.

    Those who share a screen ride together, unless they are more than the race takes or it is a duel.
    """
    duel = terms.game == "duel"
    room = MODES["duel"].riders if duel else options.riders or MAX_RIDERS - len(cast)
    groups: list[list[Place]] = []
    for guest in guests:
        party = [Place(guest, seat) for seat in range(len(guest.people))]
        groups += [[place] for place in party] if duel or len(party) > room else [party]
    groups.sort(key=lambda group: (not duel or group != [champion], group[0].guest.waiting_since[group[0].seat]))
    riding: list[Place] = []
    for group in groups:
        riding += group if len(riding) + len(group) <= room else []
    return sorted(riding, key=lambda place: (place.guest.id, place.seat))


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
        rivals=rivals[: riders - people],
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
