"""What the screens show of the people in an online game. Nothing that a server says of them is taken on trust."""

from collections.abc import Sequence
from itertools import cycle
from typing import NamedTuple, cast

from game.mode_kinds import MODES
from game.modes.profile import Profile
from game.modes.setup import MAX_RIDERS
from game.net.messages import Lobby, Member, Person
from game.replay.format import Vehicle
from game.screens.shell import Shell
from game.screens.showroom import Exhibit, Showroom
from game.sim.rider import Entrant, Outfit
from game.text import tr_count
from game.ui.palette import Colour

Key = tuple[int, int]  # a member's id, and a seat at their screen


class Attendee(NamedTuple):
    member: Member
    person: Person
    shirt: Colour
    note: str  # their vote, or their points in the cup


def outfit_of(person: Person) -> Outfit:
    return Outfit(person.colour, person.hat, person.paint, person.trail)


def person_of(profile: Profile, vehicle: str) -> Person:
    outfit, ride = profile.outfit, cast(Vehicle, vehicle)
    return Person(profile.name, ride, outfit.colour, outfit.hat, outfit.paint, outfit.trail)


def shirts_for(shell: Shell, people: Sequence[Person]) -> list[Colour]:
    """As in a race. There may be more people than a race has shirts."""
    riders = [Entrant("", "", "player", True, "", outfit=outfit_of(person)) for person in people[:MAX_RIDERS]]
    return [shirt for shirt, _ in zip(cycle(shell.shirts(riders)), people, strict=False)]


def attendees(shell: Shell, lobby: Lobby) -> dict[Key, Attendee]:
    titles = {choice.name: choice.title for choice in lobby.choices}
    standings = lobby.cup.standings if lobby.cup and not lobby.choices else ()
    points = {(row.member, row.seat): tr_count("{count} point", "{count} points", row.points) for row in standings}
    seats = [(member, seat) for member in lobby.members for seat in range(len(member.people))]
    shirts = shirts_for(shell, [member.people[seat] for member, seat in seats])
    return {
        (member.id, seat): Attendee(
            member, member.people[seat], shirt, points.get((member.id, seat)) or titles.get(member.vote, "")
        )
        for (member, seat), shirt in zip(seats, shirts, strict=True)
    }


def cast_places(lobby: Lobby) -> int:
    if lobby.cup is not None and not lobby.choices:
        return sum(row.member is None for row in lobby.cup.standings)
    places = MODES.get(lobby.terms.game, MODES["race"]).riders
    people = sum(len(member.people) for member in lobby.members)
    return max(places - people, 0) if lobby.terms.cast or lobby.terms.game == "duel" else 0


def party_name(people: Sequence[Person]) -> str:
    first, *others = people
    if not others:
        return first.name
    return tr_count("{name} and {count} friend", "{name} and {count} friends", len(others), name=first.name)


def add_rider(scene: Showroom, person: Person, shirt: Colour, x: float, metre: float, mood: str = "idle") -> Exhibit:
    """On their vehicle, `x` layout units from the middle, and `metre` units to the metre."""
    across = x / scene.metre
    figure = across, 0, person.vehicle, "player", shirt, mood
    return scene.add_figure(*figure, outfit=outfit_of(person), heading=212 - 5 * across, size=metre / scene.metre)
