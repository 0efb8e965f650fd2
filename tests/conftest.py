import pytest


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
