import random
import re
import subprocess
import sys

import pytest
from PIL import Image

from game.modes.cast import draw_field
from game.track import load_track
from game.track.cups import CUPS
from scripts.message_template import template
from tests.app.legs.daily import DAY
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


def tour(name, *options):
    """What it printed."""
    done = run("-m", f"tests.app.{name}", *options)
    assert done.returncode == 0, done.stderr
    return done.stdout


@pytest.mark.parametrize(("usual", "career"), [("keyboard", "mouse"), ("pad", "pad")])
def test_one_device_alone_works_every_screen_and_nothing_is_cut_off_or_overlaps_at_any_size(usual, career):
    seen = tour("tour", usual) + tour("career_tour", career)
    assert screen_names() - set(seen.splitlines()) == {"editor question"}  # it takes an edit, and so a mouse


def test_every_screen_draws_only_translated_text_apart_from_names():
    printed = tour("tour", "keyboard", "--marked") + tour("career_tour", "keyboard", "--marked")
    bare = {unmarked(text) for text in re.findall("^untranslated: (.*)", printed, re.MULTILINE)}
    broken = [
        re.split(r"\n| \{keys\} ", str(message.id)) for message in template()
    ]  # over lines, or round a key's picture
    lines = {part for parts in broken if len(parts) > 1 for part in parts}
    tracks = [shipped(name) for name in SHIPPED_FILES]
    rivals = {role.name for role in draw_field(["mad", "angry", "shy"] * 64, random.Random())}
    names = {"New Track", "Dash", *(cup.title for cup in CUPS), *SHIPPED_FILES, *rivals}
    names |= {"Yo", "You", "Bo", "Am", "Amy", "ZOË FROST", "Kit", "Noor"}  # players', as they are typed
    tracks += [load_track(f"daily:{day}") for day in (DAY, DAY.replace(day=DAY.day - 1))]
    names |= {text for track in tracks for text in (track.title, track.description)}
    files_initials_and_codes = re.compile(
        r"(?i:sprint|sprïnt|spoilt)|ghosts$|^[A-Z]{3}$|/([0-9A-Z]{4}-?)+$|^([0-9A-Z]{4}-){7}"
    )
    assert tracks[0].title in bare
    assert [text for text in bare - lines - names if not files_initials_and_codes.search(text)] == []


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
