"""A Windows 10 of the project's own, under Wine. It is made once, in build/wine."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from tests.window.harness import ROOT, Display

_FOLDER = ROOT / "build" / "wine"
DRIVE_C = _FOLDER / "prefix" / "drive_c"
# Microsoft's runtime is "native" alone, so that Wine's own copy can't hide a file that the bundle lacks.
_LIBRARIES = "mscoree,mshtml,winedbg.exe,winemenubuilder.exe="
_FOR_THE_GAME = f"{_LIBRARIES};ucrtbase=n,b;vcruntime140,vcruntime140_1,msvcp140=n"


class Wine:
    def __init__(self, display: Display) -> None:
        self._settings = {"WINEPREFIX": str(_FOLDER / "prefix"), "WINEDEBUG": "-all", "LANG": "C.UTF-8"}
        self._settings |= {"DISPLAY": display.name, "LC_ALL": "C.UTF-8", "WINEDLLOVERRIDES": _LIBRARIES}
        if not (_FOLDER / "ready").exists():
            self._install()
        self.restart()

    def command(self, *arguments: str | Path, **environment: str) -> list[str]:
        settings = self._settings | {"WINEDLLOVERRIDES": _FOR_THE_GAME} | environment
        return ["env", *(f"{name}={value}" for name, value in settings.items()), "wine", *map(str, arguments)]

    def restart(self, zoom: float = 1.0) -> None:
        """With the desktop at this zoom. Wine's services start here, or they would hold a command's pipes open."""
        dots = str(round(96 * zoom))
        self._run(
            "wine", "reg", "add", r"HKCU\Control Panel\Desktop", "/v", "LogPixels", "/t", "REG_DWORD", "/d", dots, "/f"
        )
        self.close()
        self._run("wineserver", "--persistent")
        self._run("wine", "wineboot")

    def close(self) -> None:
        """Ends every program of this Windows, and no other's."""
        self._run("wineserver", "--kill", check=False)
        self._run("wineserver", "--wait")

    def _run(self, *command: str, check: bool = True) -> None:
        nowhere = subprocess.DEVNULL
        subprocess.run(
            command, env=os.environ | self._settings, stdin=nowhere, stdout=nowhere, stderr=nowhere, check=check
        )

    def _install(self) -> None:
        conda = next(filter(shutil.which, ("micromamba", "mamba", "conda")), None)
        if conda is None:
            sys.exit("This needs micromamba, mamba or conda, to fetch Windows' C library, parts of which Wine 8 lacks.")
        print(f"Setting up {_FOLDER}; this takes a minute, once.", flush=True)
        shutil.rmtree(_FOLDER, ignore_errors=True)
        _FOLDER.mkdir(parents=True)
        create = [conda, "create", "--quiet", "--yes", "--prefix", str(_FOLDER / "ucrt"), "--override-channels"]
        for_windows = os.environ | {"CONDA_SUBDIR": "win-64", "CONDA_OVERRIDE_WIN": "10"}
        subprocess.run([*create, "-c", "conda-forge", "ucrt"], env=for_windows, stdout=subprocess.DEVNULL, check=True)
        self._run("wine", "wineboot", "--init")
        self._run("wine", "winecfg", "-v", "win10")
        self.close()
        system = DRIVE_C / "windows" / "system32"
        (system / "ucrtbase.dll").unlink()
        shutil.copy(_FOLDER / "ucrt" / "ucrtbase.dll", system)
        if not (system / "bcryptprimitives.dll").exists():  # Wine 8 has its one needed function under an older name
            exports = _FOLDER / "bcryptprimitives.def"
            exports.write_text("LIBRARY bcryptprimitives.dll\nEXPORTS\nProcessPrng=advapi32.SystemFunction036\n")
            link = ["ld", "-m", "i386pep", "--shared", "-e", "0", "-o", system / "bcryptprimitives.dll", exports]
            subprocess.run(link, check=True)
        (_FOLDER / "ready").touch()
