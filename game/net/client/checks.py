"""What a server says, with its text cleaned and its numbers held against each other. The rest is `Misbehaved`."""

from functools import lru_cache

from msgspec.structs import replace

from game.modes import RaceSetup
from game.net.codec import Misbehaved
from game.net.messages import MAX_CHOICES, MAX_MEMBERS, Choice, CupSoFar, Lobby, Party, Results, Start
from game.net.names import cleaned, tidy
from game.net.tracks import DAILY
from game.text import tr
from game.track.cups import CUPS, MOST_TRACKS
from game.track.names import is_shipped
from game.track.schema import LONGEST_TITLE


def checked_lobby(lobby: Lobby, me: int, party_size: int) -> Lobby:
    sizes = {member.id: len(member.people) for member in lobby.members}
    choices = tuple(map(_choice, lobby.choices))
    names = {choice.name for choice in choices}
    if sizes.get(me) != party_size or len(sizes) < len(lobby.members) or len(names) < len(lobby.choices):
        raise Misbehaved("a lobby that makes no sense")
    return replace(
        lobby,
        name=cleaned(lobby.name, 64),
        members=tuple(replace(m, people=_party(m.people), vote=m.vote * (m.vote in names)) for m in lobby.members),
        choices=choices,
        cup=_cup(lobby.cup),
        knocks=tuple(replace(knock, people=_party(knock.people)) for knock in lobby.knocks),
    )


def checked_start(start: Start, me: int, party_size: int) -> Start:
    vehicles = (start.setup.vehicle, *start.setup.guests)
    if not len(start.people) == len(start.members) == len(start.seats):
        raise Misbehaved("riders that are nobody's")
    own = [seat for member, seat in zip(start.members, start.seats, strict=True) if member == me]
    if own != sorted(set(own) & set(range(party_size))) or vehicles != tuple(each.vehicle for each in start.people):
        raise Misbehaved("riders that make no sense")
    return replace(start, track=_choice(start.track), people=_party(start.people))


def checked_results(results: Results, start: Start, setup: RaceSetup | None) -> Results:
    """There is no set-up until the track is built."""
    count = len(results.outcomes)
    owners = dict(enumerate(start.members))
    if (
        (setup and setup.player_count + setup.rival_count != count)
        or count < len(owners)
        or sorted(each.rider for each in results.outcomes) != list(range(count))
        or any(each.place != place for place, each in enumerate(results.outcomes, 1))
        or any(each.member != owners.get(each.rider) for each in results.outcomes)
    ):
        raise Misbehaved("results that make no sense")
    return replace(results, cup=_cup(results.cup))


@lru_cache(maxsize=4 * MAX_MEMBERS)  # each lobby names them all again
def _party(people: Party) -> Party:
    return tuple(map(tidy, people))


def _choice(choice: Choice) -> Choice:
    return replace(choice, title=tr("Track of the day")) if choice == DAILY else _clean_choice(choice)


@lru_cache(maxsize=2 * MAX_CHOICES)
def _clean_choice(choice: Choice) -> Choice:
    """It counts as shipped only if this game has it too."""
    shipped = choice.shipped and (is_shipped(choice.name) or any(cup.name == choice.name for cup in CUPS))
    return Choice(cleaned(choice.name, 255), cleaned(choice.title, LONGEST_TITLE), shipped)


def _cup(cup: CupSoFar | None) -> CupSoFar | None:
    if cup is None:
        return None
    places = [each.place for each in cup.standings]
    if not cup.raced <= cup.races <= MOST_TRACKS or not cup.races or places != [*range(1, max(len(places), 1) + 1)]:
        raise Misbehaved("a cup that makes no sense")
    standings = tuple(replace(each, name=cleaned(each.name)) for each in cup.standings)
    title, coming = (cleaned(text, LONGEST_TITLE) for text in (cup.title, cup.coming))
    return replace(cup, title=title, standings=standings, coming=coming)
