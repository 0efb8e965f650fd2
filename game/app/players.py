"""Choosing who is playing: alone, or in the seats of a split screen."""

from collections.abc import Callable
from functools import partial
from typing import assert_never

from game.app.services import Services
from game.modes.profile import Profile
from game.screens.name_entry import initials_of
from game.screens.players.join import JoinScreen
from game.screens.players.line_up import LineUp, Party
from game.screens.players.roster import Deed, PlayersScreen
from game.screens.preferences import Preferences
from game.screens.question import AreYouSure
from game.screens.rider_choice import RiderChoice
from game.screens.shell import Reply
from game.screens.text_entry import TextEntry
from game.storage.players import LONGEST_NAME, MOST_PLAYERS, name_key
from game.text import tr
from game.view.actors import SHIRT_COLOURS

Seated = Callable[[tuple[str, ...], tuple[Profile, ...]], None]  # is given each seat's vehicle and profile


def open_players(services: Services, main_menu: Reply) -> None:
    """Choose, add, rename or remove a player."""
    services.screens.push(
        PlayersScreen(services.shell.with_back(main_menu), services.preferences, partial(_do, services))
    )


def join(services: Services, seated: Seated, party: Party = ()) -> None:
    """With a `party`, as when a cup is resumed, the devices take just those seats."""
    services.preferences.refresh_players()
    line_up = LineUp(services.preferences)

    def chosen(riding: Party) -> None:
        if not party:
            line_up.remember()
        for seat, (profile, _) in zip(services.seats.joined, riding, strict=True):
            seat.player = profile.id
        seated(tuple(vehicle for _, vehicle in riding), tuple(profile for profile, _ in riding))

    services.screens.push(JoinScreen(services.shell, services.seats, line_up, chosen, party))


def add_player(preferences: Preferences, name: str) -> None:
    """They become the current player, in the colour that is worn least."""
    worn = [profile.outfit.colour for profile in map(preferences.profile_of, preferences.roster.names) if profile]
    preferences.choose_player(preferences.roster.add(name))
    preferences.change(colour=min(SHIRT_COLOURS, key=worn.count), initials=initials_of(name), name=name)
    preferences.save()


def rename_player(preferences: Preferences, name: str) -> None:
    """Initials that they chose themselves are kept."""
    old = preferences.profile
    preferences.roster.rename(preferences.player, name)
    preferences.change(
        name=name, initials=initials_of(name) if old.initials in ("", initials_of(old.name)) else old.initials
    )
    preferences.save()


def remove_player(preferences: Preferences) -> None:
    preferences.save()
    preferences.careers.save()
    preferences.roster.remove(preferences.player)
    preferences.refresh_players()


def why_not(preferences: Preferences, renamed: str | None, name: str) -> str | None:
    """What is wrong with a name, for a new player or for the one who is being renamed."""
    preferences.roster.refresh()
    others = [taken for player, taken in preferences.roster.names.items() if player != renamed]
    if name_key(name) in map(name_key, [*others, tr("Guest"), tr("You"), "You"]):
        return tr("The name {name} is taken.", name=name)
    return None


def _do(services: Services, deed: Deed) -> None:
    shell, screens, preferences = services.shell, services.screens, services.preferences
    ask, players = partial(TextEntry, shell, longest=LONGEST_NAME), len(preferences.roster.names)
    match deed:
        case "add" if players >= MOST_PLAYERS:
            shell.tell(tr("There is room for {most} players. Remove one to add another.", most=MOST_PLAYERS))
        case "add":
            done, refusal = partial(add_player, preferences), partial(why_not, preferences, None)
            screens.push(ask(tr("New player"), "", done, advice=tr("What is your name?"), refusal=refusal))
        case "rename":
            done, refusal = partial(rename_player, preferences), partial(why_not, preferences, preferences.player)
            screens.push(
                ask(tr("Rename"), preferences.profile.name, done, advice=tr("What is your name?"), refusal=refusal)
            )
        case "dress":
            screens.push(RiderChoice(shell, preferences))
        case "remove" if players == 1:
            shell.tell(tr("The only player can't be removed. Add another first."))
        case "remove":
            question = tr("Remove {name}?", name=preferences.player_title)
            detail = tr("Their trophies, prizes and ghosts go to the deleted folder. Their Top 5 times stay.")
            yes = tr("Remove"), partial(remove_player, preferences)
            screens.push(AreYouSure(shell, tr("Remove"), question, detail, yes))
        case _:
            assert_never(deed)
