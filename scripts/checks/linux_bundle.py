"""Unpacks the Linux bundle that `scripts/bundle linux` made, and uses it with no Python on the path."""

import contextlib
import tarfile
import tempfile
from pathlib import Path

from scripts.checks.bundled import (
    FOLDER_NAME,
    SMALL,
    host_from_the_menu,
    newest_bundle,
    prepare_home,
    race_online,
    race_with_bots,
    ride_to_a_record,
    use_the_commands,
    use_the_editor,
)
from tests.window.harness import Display, Game


def main() -> None:
    bundle = newest_bundle("linux")
    with tempfile.TemporaryDirectory(prefix=FOLDER_NAME) as name, contextlib.closing(Display()) as display:
        folder, home = Path(name), Path(name, "home")
        with tarfile.open(bundle) as archive:
            archive.extractall(folder, filter="tar")
        prepare_home(home)
        alone = ("PATH=/nowhere", "LANG=C.UTF-8", f"HOME={folder}", f"ELFZERO_HOME={home}", f"DISPLAY={display.name}")
        program = ["env", "-i", *alone, "ELFZERO_ADDRESS=127.0.0.1", str(folder / "elF-Zero" / "elfzero")]

        def open_game(*arguments: str) -> contextlib.closing[Game]:
            return contextlib.closing(Game(display, home, *arguments, program=program))

        use_the_commands(program, folder)
        with open_game(*SMALL) as game:
            ride_to_a_record(game, home)
        with open_game("edit", "sprint", *SMALL) as game:
            use_the_editor(game)
        race_with_bots(program, folder)
        race_online(open_game, folder)
        with open_game(*SMALL) as game:
            host_from_the_menu(game, home)


if __name__ == "__main__":
    main()
