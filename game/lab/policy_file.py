"""`--player FILE.py:NAME`: the one place where the game runs a user's code."""

import random
import runpy
import sys
import traceback
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stdout
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from numpy.typing import ArrayLike

from game.ai import Policy
from game.ai.action import levels_of
from game.ai.observation import Observation
from game.datafile import suggestion
from game.datafile.mistakes import heading
from game.errors import UserError, about


@dataclass(frozen=True)
class PolicyFile:
    path: Path
    name: str

    def __call__(self, seed: int) -> Policy:
        """The file is run afresh and seeded for each race, so that a race is the same whichever came before it."""
        random.seed(seed)
        np.random.seed(seed % 2**32)
        if (folder := str(self.path.resolve().parent)) not in sys.path:
            sys.path.append(folder)  # last, so that its neighbours can be imported, and hide none of the game's modules
        with self._running():
            names = runpy.run_path(str(self.path), run_name="elfzero_policy")
        if self.name not in names:
            own = [name for name, value in names.items() if getattr(value, "__module__", "") == "elfzero_policy"]
            hint = suggestion(self.name, own) if own else "It defines no function or class."
            raise UserError(about(self.path, f"there is no {self.name!r} in it. {hint}"))
        policy = names[self.name]
        if isinstance(policy, type):
            with self._running():
                policy = policy()
        if not callable(policy):
            raise UserError(about(self.path, f"{self.name} must be a function, or a class with a __call__ method."))

        def act(observation: Observation) -> ArrayLike:
            with self._running():
                return levels_of(policy(observation))

        return act

    @contextmanager
    def _running(self) -> Iterator[None]:
        """What it prints goes to standard error, so that `--json` stays JSON. What it raises gets its line."""
        try:
            with redirect_stdout(sys.stderr):
                yield
        except (Exception, SystemExit) as error:
            frames = traceback.extract_tb(error.__traceback__)
            lines = [frame.lineno for frame in frames if frame.filename == str(self.path)]
            cause = str(error) if isinstance(error, UserError) else f"{type(error).__name__}: {error}"
            raise UserError(about(heading(self.path, lines[-1] if lines else None), cause[:1000])) from error


def policy_file(player: str) -> PolicyFile:
    file, _, name = player.rpartition(":")
    if not (file.lower().endswith(".py") and name.isidentifier()):
        raise UserError(f"A bot is given as FILE.py:NAME, such as my_bot.py:policy, not as {player!r}.")
    path = Path(file).expanduser()
    if not path.is_file():
        raise UserError(about(path, "there is no such file."))
    return PolicyFile(path, name)
