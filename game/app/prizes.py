"""Showing the players what they have just earned."""

from collections.abc import Sequence

from game.app.services import Services
from game.modes.profile import Profile
from game.screens.shell import Reply


def announce_prizes(services: Services, profiles: Sequence[Profile], then: Reply) -> None:
    then()
