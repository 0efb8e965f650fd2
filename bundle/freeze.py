"""Has Panda3D's `build_apps` freeze the launcher with Python's library and Panda3D."""

import contextlib
import os
import sys
import sysconfig
from importlib.metadata import version
from pathlib import Path

import setuptools  # type: ignore[import-untyped, unused-ignore]

TITLE, COMMAND = "elF-Zero", "elfzero"
LAUNCHER = str(Path(__file__).with_name("launcher.py"))

_PANDA_MODULES = ["panda3d.core", "panda3d.bullet", "direct.showbase.ShowBase", "direct.stdpy.file"]
_PLUGINS = ["pandagl", "p3headlessgl", "p3openal_audio"]
_LEFT_OUT = {
    *(
        "antigravity",
        "crypt",
        "curses",
        "dbm",
        "distutils",
        "ensurepip",
        "idlelib",
        "lib2to3",
        "msilib",
        "nis",
        "ossaudiodev",
    ),
    *("pydoc_data", "readline", "sqlite3", "ssl", "this", "tkinter", "turtle", "turtledemo", "venv"),
    *("_crypt", "_curses", "_curses_panel", "_dbm", "_gdbm", "_hashlib", "_msi", "_sqlite3", "_ssl", "_tkinter"),
}


def _standard_modules() -> list[str]:
    """Nearly all of them, because the freezer never sees what the game and its libraries import."""
    library = Path(sysconfig.get_path("stdlib"))
    names = []
    for top in sorted(sys.stdlib_module_names - _LEFT_OUT - {"site"}):  # the freezer writes its own site
        files = (library / top).rglob("*.py")
        parts = [file.relative_to(library).with_suffix("").parts for file in files if not file.stem.startswith("__")]
        names += [top, *(".".join(part) for part in parts if "test" not in part)]
    return names


def freeze(platform: str, work: Path, icons: list[Path]) -> Path:
    """Returns the folder that was built. `platform` is a wheel's platform tag."""
    requirements = work / "requirements.txt"
    requirements.write_text(f"panda3d=={version('panda3d')}\n")
    options = {
        # Windows needs one program with no console for players, and one with for the commands.
        "gui_apps": {} if "linux" in platform else {TITLE: LAUNCHER},
        "console_apps": {} if "macosx" in platform else {COMMAND: LAUNCHER},
        "platforms": [platform],
        "build_base": os.fspath(work),
        "requirements_path": os.fspath(requirements),
        "include_modules": {"*": _PANDA_MODULES + _standard_modules()},
        "exclude_modules": {"*": [*_LEFT_OUT, "test"]},
        "plugins": _PLUGINS,
        "icons": {"*": [icon.name for icon in icons]},
        "strip_docstrings": False,  # they are the commands' help
        "prefer_discrete_gpu": True,
        "use_optimized_wheels": False,
        "pypi_extra_indexes": [],
    }
    with contextlib.chdir(work):  # away from pyproject.toml, which describes the wheel
        setuptools.setup(
            name=COMMAND, packages=[], script_args=["--quiet", "build_apps"], options={"build_apps": options}
        )
    return work / platform
