import random
import re
import subprocess
import sys

import pytest
from PIL import Image

from game.modes.cast import draw_field
from scripts.message_template import template
from tests.pseudo_language import unmarked
from tests.racing import SHIPPED_FILES, shipped
from tests.window.harness import ROOT, SPRINT, screen_names


def run(*arguments):
    return subprocess.run([sys.executable, *map(str, arguments)], cwd=ROOT, capture_output=True, text=True, timeout=400)


def write_sprint(home):
    (home / "tracks").mkdir(parents=True)
    (home / "tracks" / "sprint.toml").write_text(
        SPRINT.replace('"Sprint"', '"Sprïnt \\u0001red\\u0001 雪 ' + "W" * 20 + '"')
    )


@pytest.mark.parametrize("device", ["keyboard", "pad"])
def test_one_device_alone_works_every_screen_and_nothing_is_cut_off_or_overlaps_at_any_size(device):
    done = run("-m", "tests.app.tour", device)
    assert done.returncode == 0, done.stderr
    assert screen_names() - set(done.stdout.splitlines()) == {"editor question"}  # it takes an edit, and so a mouse


def test_every_screen_draws_only_translated_text_apart_from_names():
    done = run("-m", "tests.app.tour", "keyboard", "--marked")
    assert done.returncode == 0, done.stderr
    bare = {unmarked(text) for text in re.findall("^untranslated: (.*)", done.stdout, re.MULTILINE)}
    broken = [
        re.split(r"\n| \{keys\} ", str(message.id)) for message in template()
    ]  # over lines, or round a key's picture
    lines = {part for parts in broken if len(parts) > 1 for part in parts}
    tracks = [shipped(name) for name in SHIPPED_FILES]
    rivals = {role.name for role in draw_field(["mad", "angry", "shy"] * 64, random.Random())}
    names = {"New Track", *SHIPPED_FILES, *rivals}
    names |= {text for track in tracks for text in (track.title, track.description)}
    files_and_initials = re.compile(r"(?i:sprint|sprïnt|spoilt)|ghosts$|^[A-Z]{3}$")
    assert tracks[0].title in bare
    assert [text for text in bare - lines - names if not files_and_initials.search(text)] == []


def test_a_shot_needs_no_display_shows_the_hud_and_writes_nothing_else(user_home, tmp_path, monkeypatch):
    monkeypatch.delenv("DISPLAY", raising=False)
    write_sprint(user_home)
    out = tmp_path / "new folder" / "shot.png"
    done = run("main.py", "shot", "sprint", "--at", 1, "--size", "640x360", "--quality", "low", "--out", out)
    assert (done.returncode, done.stderr) == (0, "")
    picture = Image.open(out)
    assert (picture.size, picture.mode) == ((640, 360), "RGB")
    assert picture.getpixel((588, 310)) == (230, 46, 71)  # the hub of the speedometer's needle
    assert [path.name for path in user_home.iterdir()] == ["tracks"]
