"""A cup's riders as the screens show them, and how a run is put into words."""

from collections.abc import Sequence
from typing import NamedTuple

from game.career.cups.rules import top_player, was_ridden
from game.modes.cast import CAST
from game.modes.profile import Profile
from game.screens.names import DIFFICULTY_LABELS
from game.screens.shell import Shell
from game.screens.showroom import Showroom
from game.sim.rider import Outfit
from game.storage.cup_runs import Run
from game.text import ordinal, tr
from game.ui.palette import WHITE, Colour
from game.ui.wording import player_name


class Contender(NamedTuple):
    name: str
    look: str
    is_player: bool
    outfit: Outfit = Outfit()
    shirt: Colour = WHITE

    def stand(self, scene: Showroom, across: float, height: float, mood: str, size: float = 1.0) -> None:
        name = "" if self.is_player else self.name
        scene.add_figure(across, height, None, self.look, self.shirt, mood, name=name, outfit=self.outfit, size=size)


def field_of(shell: Shell, run: Run, profiles: Sequence[Profile]) -> list[Contender]:
    """By number."""
    field = [
        Contender(profile.name or (player_name(seat) if profiles[1:] else tr("You")), "player", True, profile.outfit)
        for seat, profile in enumerate(profiles, 1)
    ]
    field += [Contender(CAST[key].name, CAST[key].personality, False) for key in run.rivals]
    return [each._replace(shirt=shirt) for each, shirt in zip(field, shell.shirts(field), strict=True)]


def next_race(run: Run) -> str:
    return tr("Race {number} of {races}", number=len(run.results) + 1, races=len(run.tracks))


def rules_of(run: Run) -> str:
    difficulty = DIFFICULTY_LABELS[run.difficulty]()
    return tr("{difficulty}, with items", difficulty=difficulty) if run.items else difficulty


def progress_of(run: Run) -> str:
    facts = [rules_of(run), tr("The podium is waiting") if run.over else next_race(run)]
    if was_ridden(run) and not run.over and not run.seats[1:]:
        facts.append(tr("You are {place}", place=ordinal(top_player(run).place)))
    return "  •  ".join(facts)
