"""How times, places and names are written."""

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


def rider_name(race: Snapshot, rider: int) -> str:
    """A player's own `name` is the one in replays and reports, which stay in English."""
    players = [player.id for player in race.players]
    if rider not in players:
        return race.riders[rider].name
    return tr("You") if len(players) == 1 else player_name(players.index(rider) + 1)
