"""What the drivers of one race share. They only read the race itself."""

from game.sim import Event, Race, Rider

_PLACES_AROUND = 8


class Field:
    def __init__(self) -> None:
        self.targets: dict[int, int] = {}  # each attacker's, by id
        self.reports: list[Event] = []  # what they have decided in this tick


def worth_a_look(race: Race, rider: Rider, players: bool) -> list[Rider]:
    """The players, or else the rivals. In an online crowd, only those who are placed near this rider."""
    everyone = race.players if players else race.rivals
    if not race.rules.online:
        return everyone
    if len(everyone) > _PLACES_AROUND:
        own = rider.progress.place - 1
        everyone = race.order[max(own - _PLACES_AROUND, 0) : own + _PLACES_AROUND + 1]
    return [other for other in everyone if other.entrant.is_player == players and not other.shields.harmless]
