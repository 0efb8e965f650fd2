"""Who rides online from this window: the current player, or those who share a split screen."""

from collections.abc import Sequence
from functools import partial

from game.app.players import join, open_players, rename_player, why_not
from game.app.services import Services
from game.modes.profile import Profile
from game.net.messages import Person
from game.screens.online.forms import RidesScreen
from game.screens.online.people import person_of
from game.screens.rider_choice import RiderChoice
from game.screens.shell import Answer, Reply
from game.screens.text_entry import TextEntry
from game.storage.players import LONGEST_NAME
from game.text import tr


class OnlineParty:
    def __init__(self, services: Services, name: str | None = None) -> None:
        """`name` stands in for a lone player's own."""
        self._services, self._preferences, self._name = services, services.preferences, name
        self._sharing: list[tuple[Profile, str]] = []

    @property
    def people(self) -> tuple[Person, ...]:
        preferences = self._preferences
        alone = preferences.profile._replace(name=self._name or preferences.player_title), preferences.vehicle
        return tuple(person_of(*rider) for rider in self._sharing or [alone])

    def with_a_name(self, then: Reply) -> None:
        def named(name: str) -> None:
            rename_player(preferences, name)
            then()

        shell, preferences = self._services.shell, self._preferences
        if preferences.profile.name:
            then()
        else:
            advice, refusal = tr("Other players will see it."), partial(why_not, preferences, preferences.player)
            entry = TextEntry(shell, tr("Your name"), "", named, longest=LONGEST_NAME, advice=advice, refusal=refusal)
            self._services.screens.push(entry)

    def changes(self) -> list[Answer]:
        """For the screen that shows them, each time that it comes to the top."""
        services = self._services
        ride: Answer = tr("Your ride"), partial(self.change_ride, lambda: None)
        if self._sharing:
            return [(tr("Ride alone"), self._stop_sharing), ride]
        services.seats.joined.clear()  # of any who took a seat and then went back
        players: Answer = tr("Players"), self._choose_player
        return [players, ride, (tr("Split screen"), partial(join, services, self._seated))]

    def change_ride(self, then: Reply) -> None:
        shell, screens, preferences = self._services.shell, self._services.screens, self._preferences

        def dressed() -> None:
            screens.pop()
            then()

        def chosen(vehicles: list[str]) -> None:
            self._sharing = list(zip(profiles, vehicles, strict=True))
            then()

        if profiles := [profile for profile, _ in self._sharing]:
            everybody = [profile.id for profile in profiles if profile.id] or [preferences.player]
            earned = [preferences.open_vehicles(*[each.id] if each.id else everybody) for each in profiles]
            screens.push(RidesScreen(shell, self.people, earned, chosen))
        else:
            screens.push(RiderChoice(shell.with_back(dressed), preferences))

    def _choose_player(self) -> None:
        self._name = None
        open_players(self._services, self._services.screens.pop)

    def _seated(self, vehicles: Sequence[str], profiles: Sequence[Profile]) -> None:
        self._sharing = list(zip(profiles, vehicles, strict=True))
        self._services.screens.pop()

    def _stop_sharing(self) -> None:
        self._sharing = []
        self._services.screens.top.shown()
