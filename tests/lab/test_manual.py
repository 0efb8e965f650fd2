"""The examples in the testers' manual, run in the order of their page. A block that starts with a name is that file."""

import re
import shlex
import sys
from itertools import chain
from pathlib import Path

import pytest
from typer.testing import CliRunner

from game.ai.action import ACTION_PARTS
from game.ai.observation import SLOTS, Own, Road
from game.cli.commands import app
from game.sim.events import EVENT_TYPES
from game.track import SHIPPED_TRACKS
from tests.cli.test_simulate import elfzero
from tests.sweeps import swept

DOCS = Path(__file__).parents[2] / "docs"


def run_command(line, track):
    """With fewer races and laps than a tester would want, and on `track` if there is one."""
    program, command, *arguments = shlex.split(re.sub(r"--races \d+ --jobs \d+", "--races 2", line))
    assert program == "elfzero"
    if track and arguments[0] in SHIPPED_TRACKS:
        arguments[0] = str(track)
    arguments += ["--laps", "1"] * (command != "replay")
    if command == "shot":  # a process holds one ShowBase
        assert elfzero(command, *arguments, "--size", "320x240").returncode == 0
    else:
        done = CliRunner().invoke(app, [command, *arguments], catch_exceptions=False)
        assert done.exit_code == 0, done.output


@pytest.mark.parametrize("tracks", ["short", swept("as written")])
@pytest.mark.parametrize(("page", "blocks", "windows"), [("testers.md", 7, 0), ("bots.md", 4, 2)])
def test_every_example_runs(page, blocks, windows, tracks, course, tmp_path, monkeypatch):
    opened = []  # the window tests open real ones
    for launcher in ("run_game", "run_replay"):
        monkeypatch.setattr(f"game.app.launch.{launcher}", lambda *given, **_: opened.append(given))
    monkeypatch.chdir(tmp_path)
    monkeypatch.syspath_prepend(tmp_path)
    examples = re.findall(r"```(python|toml|sh)\n(.*?)```", (DOCS / page).read_text(encoding="utf-8"), re.S)
    for language, text in examples:
        if named := re.match(r"# (\w+\.\w+)\n", text):
            Path(named[1]).write_text(text)
        elif language == "python":
            assert "assert" in text
            exec(text, {})
        else:
            for line in text.splitlines():
                run_command(line, course if tracks == "short" else None)
    sys.modules.pop("my_bot", None)
    assert (len(examples), len(opened)) == (blocks, windows)


def test_the_manual_gives_a_bot_s_fields_in_their_true_order():
    def column(heading, number):
        table = (DOCS / "bots.md").read_text(encoding="utf-8").split(heading)[1].split("\n\n")[0]
        return [re.findall(r"`(\w+)`", row.split("|")[number]) for row in table.splitlines()[2:]]

    assert tuple(chain(*column("| `own` | |", 1))) == Own._fields
    assert tuple(chain(*column("the trick.\n\n", 1))) == ACTION_PARTS
    for listed, kind in zip(column("| Part | Holds", 3)[1:], (Road, *SLOTS), strict=True):
        assert tuple(dict.fromkeys(listed)) == kind._fields


def test_the_manual_names_every_event():
    text = (DOCS / "testers.md").read_text(encoding="utf-8")
    assert [name for name in EVENT_TYPES if f"`{name}`" not in text] == []
