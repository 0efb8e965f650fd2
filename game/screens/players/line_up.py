"""Who is in each seat of a split screen, and on what."""

from collections.abc import Sequence
from typing import NamedTuple, TypeVar

from game.modes.profile import Profile
from game.screens.preferences import Preferences
from game.sim import VEHICLES
from game.text import tr
from game.ui.wording import title_of

T = TypeVar("T")
Party = Sequence[tuple[Profile, str]]  # each seat's profile and vehicle


class Pick(NamedTuple):
    player: str | None  # None is a guest
    vehicle: str


class LineUp:
    """No player sits twice. A player's vehicle is open to them, and a guest's to somebody who is seated."""

    def __init__(self, preferences: Preferences) -> None:
        self._preferences = preferences
        self.picks: list[Pick] = []

    @property
    def party(self) -> Party:
        """A lone player with no name and their guests go by their seats' numbers."""
        profiles = [self._preferences.profile_of(pick.player or "") or Profile() for pick in self.picks]
        if profiles and (profiles[0].name or profiles[0].id is None):
            several = sum(profile.id is None for profile in profiles) > 1
            for seat, profile in enumerate(profiles):
                guest = tr("Guest {number}", number=seat + 1) if several and profile.id is None else ""
                profiles[seat] = profile._replace(name=guest or title_of(profile))
        return [(profile, pick.vehicle) for profile, pick in zip(profiles, self.picks, strict=True)]

    def add(self) -> None:
        """The current player first, then those of the last time, and then anybody else."""
        roster = self._preferences.roster
        waiting = [self._preferences.player, *roster.current.line_up, *roster.names]
        for pick in self.picks:
            if pick.player is None and None in waiting:
                waiting.remove(None)
        free = self._free()
        self.picks.append(self._as_usual(next((player for player in waiting if player in free), None)))

    def remove(self, seat: int) -> None:
        del self.picks[seat]
        self._check_guests()

    def change_player(self, seat: int, step: int) -> None:
        now = self.picks[seat].player
        self.picks[seat] = self._as_usual(_stepped(self._free(now), now, step))
        self._check_guests()

    def change_vehicle(self, seat: int, step: int) -> None:
        pick = self.picks[seat]
        self.picks[seat] = pick._replace(vehicle=_stepped(self._vehicles(pick.player), pick.vehicle, step))

    def remember(self) -> None:
        for player, vehicle in self.picks:
            if player is not None:
                self._preferences.change_for(player, vehicle=vehicle)
        self._preferences.roster.remember_line_up([pick.player for pick in self.picks])
        self._preferences.save()

    def _free(self, also: str | None = None) -> list[str | None]:
        seated = {pick.player for pick in self.picks} - {also}
        return [*(player for player in self._preferences.roster.names if player not in seated), None]

    def _as_usual(self, player: str | None) -> Pick:
        return Pick(player, VEHICLES[0] if player is None else self._preferences.vehicle_of(player))

    def _vehicles(self, player: str | None) -> list[str]:
        owners = [player] if player else [pick.player for pick in self.picks if pick.player]
        return self._preferences.open_vehicles(*owners or [self._preferences.player])

    def _check_guests(self) -> None:
        self.picks = [
            pick if pick.vehicle in self._vehicles(pick.player) else self._as_usual(pick.player) for pick in self.picks
        ]


def _stepped(choices: Sequence[T], now: T, step: int) -> T:
    return choices[(choices.index(now) + step) % len(choices) if now in choices else 0]
