"""The frozen program. It holds Python and Panda3D, and finds the game and its other libraries in a folder beside it."""

import ctypes
import importlib
import io
import re
import sys
import traceback
from collections.abc import Callable
from multiprocessing import resource_tracker, spawn
from pathlib import Path

_LONGEST_MESSAGE = 2000
_ERROR_ICON, _IN_FRONT = 0x10, 0x10000


def main() -> None:
    program = Path(sys.executable).resolve()
    resources = program.parents[1] / "Resources" if sys.platform == "darwin" else program.parent
    sys.path.append(str(resources / "packages"))

    # multiprocessing starts its helpers by running this same program, with the arguments that Python would get.
    if tracker := re.fullmatch(r"from multiprocessing\.resource_tracker import main;\s*main\((\d+)\)", sys.argv[-1]):
        resource_tracker.main(int(tracker[1]))
        return
    spawn.freeze_support()  # multiprocessing's function of that name acts on Windows alone

    if sys.platform == "win32" and sys.stderr is None:
        run_without_console(_run_game, _show_box)
    else:
        _run_game()


def run_without_console(run: Callable[[], None], show: Callable[[str], None]) -> None:
    """If `run` fails, shows what a console would have."""
    sys.stdout = sys.stderr = said = io.StringIO()
    try:
        run()
    except SystemExit as stop:
        if stop.code:
            show(stop.code if isinstance(stop.code, str) else said.getvalue())
        raise
    except Exception as error:
        cause = "".join(traceback.format_exception_only(error))
        show(f"elF-Zero could not start. Unpack the whole download again, and keep its files together.\n\n{cause}")
        sys.exit(1)


def _run_game() -> None:
    importlib.import_module("game.cli").main()  # by name, so that the freezer doesn't follow it


def _show_box(message: str) -> None:
    if sys.platform == "win32":
        text = message.removeprefix("elfzero: ").strip()[:_LONGEST_MESSAGE]
        ctypes.windll.user32.MessageBoxW(None, text, "elF-Zero has stopped", _ERROR_ICON | _IN_FRONT)


if __name__ == "__main__":
    main()
