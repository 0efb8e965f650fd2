import os

import pytest

os.environ["ELFZERO_ADDRESS"] = "127.0.0.1"  # no game that a test starts hosts or searches on a real network

# The longest files start first, or one would be left running alone at the end.
LONGEST = (
    *("tests/window/test_career.py", "tests/test_acceptance_sample.py", "tests/app/test_screens.py"),
    *("tests/window/test_modes.py", "tests/window/", "tests/audio/test_recording.py", "tests/workshop/", "tests/"),
)


def pytest_collection_modifyitems(items):
    items.sort(key=lambda item: next((rank for rank, start in enumerate(LONGEST) if item.nodeid.startswith(start)), 0))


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
