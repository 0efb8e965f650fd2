import gc
import os

import pytest
from hypothesis.internal.conjecture import providers

os.environ["ELFZERO_ADDRESS"] = "127.0.0.1"  # no game that a test starts hosts or searches on a real network

# The longest files start first, or one would be left running alone at the end. The window tests mostly wait, so
# they take turns with tests that keep a core busy.
ORDER = (
    *("window/test_modes.py", "app/test_screens.py", "test_acceptance_sample.py", "window/test_career.py", "workshop/"),
    *("window/test_comfort.py", "view/", "window/test_whole_game.py", "net/", "window/test_online.py", "sim/"),
    *("window/test_starting.py", "lab/", "window/test_machines.py", "cli/", "window/", "audio/test_recording.py", ""),
)


def pytest_configure(config):
    config.addinivalue_line("markers", "sweep: left to `scripts/acceptance sweeps`")
    config.option.markexpr = config.option.markexpr or "not sweep"
    if config.option.markexpr == "not sweep":
        # Hypothesis would read all the source for numbers to try, so that any edit changed the examples and their cost.
        providers.is_local_module_file = lambda _: False
    gc.set_threshold(50_000)  # at Python's 700, it looks through every kept race over and over


def pytest_collection_finish():
    gc.freeze()


def pytest_collection_modifyitems(items):
    starts = [f"tests/{start}" for start in ORDER]
    items.sort(key=lambda item: next((rank for rank, start in enumerate(starts) if item.nodeid.startswith(start)), 0))


@pytest.fixture(autouse=True)
def user_home(tmp_path, monkeypatch):
    """Keep every test away from the real user's records and settings."""
    home = tmp_path / "home"
    monkeypatch.setenv("ELFZERO_HOME", str(home))
    return home


@pytest.fixture(scope="session")
def offscreen_base():
    """The one ShowBase that a test process may hold, drawing 640x360 with no display."""
    from direct.showbase.ShowBase import ShowBase
    from panda3d.core import load_prc_file_data

    settings = [
        "load-display p3headlessgl",
        "window-type offscreen",
        "win-size 640 360",
        "gl-version 3 2",
        "textures-power-2 none",
        "audio-library-name null",
        "model-cache-dir",
    ]
    load_prc_file_data("tests", "\n".join(settings))
    return ShowBase()
