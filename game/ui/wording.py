"""How times, places and names are written."""

from game.modes.profile import Profile
from game.sim import Snapshot
from game.text import Phrase, tr

PERSONALITY_LABELS = {"mad": Phrase("Mad"), "angry": Phrase("Angry"), "shy": Phrase("Shy")}


def clock(seconds: float, decimals: int = 3) -> str:
    """Like 1:07.250. Digits beyond those shown are dropped, as on a stopwatch."""
    minutes, milliseconds = divmod(round(max(seconds, 0.0) * 1000), 60_000)
    fraction = f".{milliseconds % 1000:03}"[: decimals + 1] if decimals else ""
    return f"{minutes}:{milliseconds // 1000:02}{fraction}"


def player_name(number: int) -> str:
    return tr("Player {number}", number=number)


def title_of(profile: Profile) -> str:
    """For the menus. Only a machine's lone player can be without a name."""
    return tr("Guest") if profile.id is None else profile.name or player_name(1)


def rider_name(race: Snapshot, rider: int) -> str:
    """A player with no name of their own has an English one in replays and reports."""
    name, players = race.riders[rider].name, [player.id for player in race.players]
    if players == [rider] and name == "You":
        return tr("You")
    number = players.index(rider) + 1 if rider in players else 0
    return player_name(number) if number and name == f"Player {number}" else name
