"""Unpacks the Linux bundle that `scripts/bundle linux` made, and uses it with no Python on the path."""

import contextlib
import tarfile
import tempfile
from pathlib import Path

from scripts.checks.bundled import (
    FOLDER_NAME,
    SMALL,
    newest_bundle,
    prepare_home,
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
        program = ["env", "-i", *alone, str(folder / "elF-Zero" / "elfzero")]
        use_the_commands(program, folder)
        with contextlib.closing(Game(display, home, *SMALL, program=program)) as game:
            ride_to_a_record(game, home)
        with contextlib.closing(Game(display, home, "edit", "sprint", *SMALL, program=program)) as game:
            use_the_editor(game)


if __name__ == "__main__":
    main()
