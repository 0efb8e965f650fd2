import shutil
from pathlib import Path
from unittest.mock import Mock

from game.screens.replay_rows import ReplayRow


def test_an_online_replay_is_listed_with_the_savers_place(canvas, written, tmp_path):
    path = tmp_path / "dash-online-race-2026-12-24-0000.elfreplay"
    shutil.copy(Path(__file__).parents[1] / "samples" / "online-v2.elfreplay", path)
    ReplayRow(canvas.root, 0, path, Mock(), Mock(rides_named=lambda name: []))
    assert written[-1].startswith("Online  •  5 players  •  2nd  •")
