"""The `elfzero` command. Each command imports what it needs when it runs, because start-up time counts."""

import gc
import io
import os
import sys

from game.errors import UserError

_YOUNG_OBJECTS = 10_000  # between collections. At Python's 700, they take a tenth of the time spent importing


def main() -> None:
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # numpy's spare threads would spin after each small product
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "__all__")  # for Typer, it would read every package's metadata
    gc.set_threshold(_YOUNG_OBJECTS)
    from game.cli.commands import app

    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")  # a track's title may be in a script that the terminal lacks
    try:
        app(prog_name="elfzero")
    except UserError as error:
        sys.exit(f"elfzero: {error}")
    except OSError as error:
        sys.exit(f"elfzero: {error.filename or 'the system refused'}: {error.strerror or error}.")
