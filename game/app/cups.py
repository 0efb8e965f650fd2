"""A cup: from its choice, through its races and standings, to the podium."""

from game.app.services import Services
from game.screens.shell import Answer, Reply
from game.track.cups import Cup


class Cups:
    def __init__(self, services: Services, main_menu: Reply, ended: Reply) -> None:
        """`ended` follows the podium."""

    def choose(self) -> None:
        """Opens the choice of cup."""

    def begin(self, cup: Cup, difficulty: str) -> None:
        """For the current player alone, by way of the choice of ride."""

    def to_resume(self) -> Answer | None:
        """The cup that the current player last left, in a few words, and the way back into it."""
        return None

    def save(self) -> None:
        """The last try for a save that failed."""
