"""`--player FILE.py:NAME`: the one place where the game runs a user's code."""

import random
import sys
import traceback
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stdout
from dataclasses import dataclass
from pathlib import Path
from types import ModuleType

import numpy as np
from numpy.typing import ArrayLike

from game.ai import Policy
from game.ai.action import levels_of
from game.ai.observation import Observation
from game.datafile import read_text, suggestion
from game.datafile.mistakes import heading
from game.errors import UserError, about

_MODULE = "elfzero_policy"


@dataclass(frozen=True)
class PolicyFile:
    path: Path
    name: str

    def __call__(self, seed: int) -> Policy:
        """The file is run afresh and seeded for each race, so that a race is the same whichever came before it."""
        random.seed(seed)
        np.random.seed(seed % 2**32)
        _offer_afresh(self.path.resolve().parent)
        source, names = read_text(self.path), vars(module := ModuleType(_MODULE))
        module.__file__, sys.modules[_MODULE] = str(self.path), module
        with self._running():
            exec(compile(source, self.path, "exec"), names)
        if self.name not in names:
            own = [name for name, value in names.items() if getattr(value, "__module__", "") == _MODULE]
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
            folder = self.path.resolve().parent
            frames = [(Path(frame.filename), frame.lineno) for frame in traceback.extract_tb(error.__traceback__)]
            own = [(file, line) for file, line in frames if file.is_file() and file.resolve().parent == folder]
            place = heading(*own[-1]) if own else self.path
            cause = str(error) if isinstance(error, UserError) else f"{type(error).__name__}: {error}"
            raise UserError(about(place, cause[:1000])) from error


def _offer_afresh(folder: Path) -> None:
    """Let a policy import the files beside it, with nothing left in them from the last race."""
    if str(folder) not in sys.path:
        sys.path.append(str(folder))  # last, so that they hide none of the game's modules
    for file in folder.glob("*.py"):
        if getattr(sys.modules.get(file.stem), "__file__", None) == str(file):
            del sys.modules[file.stem]


def policy_file(player: str) -> PolicyFile:
    file, _, name = player.rpartition(":")
    if not (file.lower().endswith(".py") and name.isidentifier()):
        raise UserError(f"A bot is given as FILE.py:NAME, such as my_bot.py:policy, not as {player!r}.")
    path = Path(file).expanduser()
    if not path.is_file():
        raise UserError(about(path, "there is no such file."))
    return PolicyFile(path, name)
