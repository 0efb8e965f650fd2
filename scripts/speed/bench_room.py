"""A virtual screen and a throw-away home folder, so that every game is timed under the same conditions."""

import os
import subprocess
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager

Environment = dict[str, str]


@contextmanager
def bench_room() -> Iterator[Environment]:
    command = ["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-noreset", "-screen", "0", "1280x720x24"]
    with (
        tempfile.TemporaryDirectory() as home,
        subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server,
    ):
        assert server.stdout is not None
        folders = ("HOME", "ELFZERO_HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME")
        try:
            yield (
                os.environ
                | dict.fromkeys(folders, home)
                | {"DISPLAY": f":{int(server.stdout.readline())}", "ALSOFT_DRIVERS": "null"}
            )
        finally:
            server.terminate()
