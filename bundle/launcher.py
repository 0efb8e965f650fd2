"""The frozen program. It holds Python and Panda3D, and finds the game and its other libraries in a folder beside it."""

import importlib
import re
import sys
from multiprocessing import resource_tracker, spawn
from pathlib import Path


def main() -> None:
    program = Path(sys.executable).resolve()
    resources = program.parents[1] / "Resources" if sys.platform == "darwin" else program.parent
    sys.path.append(str(resources / "packages"))

    # multiprocessing starts its helpers by running this same program, with the arguments that Python would get.
    if tracker := re.fullmatch(r"from multiprocessing\.resource_tracker import main;\s*main\((\d+)\)", sys.argv[-1]):
        resource_tracker.main(int(tracker[1]))
        return
    spawn.freeze_support()  # multiprocessing's function of that name acts on Windows alone

    importlib.import_module("game.cli").main()  # by name, so that the freezer doesn't follow it


if __name__ == "__main__":
    main()
