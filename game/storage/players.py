"""The players on this machine."""

from pathlib import Path

from game.paths import user_data_dir

FIRST = "1"


def player_dir(player: str) -> Path:
    """The first player's files are where they were when there was only one."""
    return user_data_dir() if player == FIRST else user_data_dir() / "players" / player
