"""A player's cups: how they are read, and what saving, deleting and renaming a track do to their files."""

from pathlib import Path

import pytest

from game import paths
from game.errors import UserError
from game.track.cups import CUPS, Cup
from game.track.names import list_tracks
from game.track.own_cups import own_cups, read_cup
from game.workshop.cup_files import delete_cup, save_cup
from game.workshop.sharing.shelf import deleted_tracks, rename_track
from tests.window.harness import SPRINT

SAMPLE = (Path(__file__).parents[1] / "samples" / "cup-v1.toml").read_text(encoding="utf-8")
TRACKS = ("first-frost", "mirror-lake-reverse", "first-frost")


def put(folder, name, text, encoding="utf-8"):
    folder.mkdir(parents=True, exist_ok=True)
    (folder / name).write_bytes(text.encode(encoding))
    return folder / name


def cup_file(text=SAMPLE, encoding="utf-8"):
    return put(paths.user_cups_dir(), "ours.toml", text, encoding)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_the_frozen_sample_opens(encoding):
    cup_file(SAMPLE.replace("\n", "\r\n").replace("title", "Title"), encoding)
    assert [(own.cup, own.problem) for own in own_cups()] == [(Cup("user:ours", "Zoë's Cup", TRACKS), "")]


def test_the_shipped_cups_are_in_the_same_format():
    for cup in CUPS:
        own = read_cup(paths.CAREER / "cups" / f"{cup.name}.toml", list_tracks())
        assert (own.cup[1:], own.problem) == (cup[1:], "")


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        (SAMPLE.replace("Lake-Reverse", "Lak"), "line 8: tracks #2: there is no track named 'Mirror-Lak'. Did you"),
        ('version = 1\ntracks = ["first-frost"]', "line 2: tracks: a cup has at least 2 tracks."),
        (f"version = 1\ntracks = {['first-frost'] * 17}", "there are 17 of these, and the limit is 16."),
        ('version = 1\ntracks = ["first-frost", "../tracks/x.toml"]', "there is no track named '../tracks/x.toml'."),
        (SAMPLE.replace("= 1", "= 2"), "needs a newer elF-Zero"),
        ("tracks = [", "not valid TOML"),
    ],
)
def test_a_broken_cup_is_listed_with_the_reason(text, reason):
    cup_file(text)
    (own,) = own_cups()
    assert own.problem.startswith("ours.toml: ") and reason in own.problem


def test_a_save_keeps_comments_spelling_and_encoding():
    path = cup_file(SAMPLE.replace("\n", "\r\n"), "utf-16")
    save_cup('The "Big" One', ["mirror-lake-reverse", "first-frost", "toy-railway", "summit-run"], path)
    assert path.read_bytes().decode("utf-16").split("\r\n") == [
        *("# For Boxing Day", "version = 1", r'title = "The \"Big\" One"', "", "tracks = ["),
        *("  # Grandad's favourite", '  "Mirror-Lake-Reverse",', '  "first-frost",  # to warm up'),
        *('  "toy-railway",', '  "summit-run",', "]", ""),
    ]
    assert path.with_suffix(".toml.bak").read_bytes().decode("utf-16").replace("\r", "") == SAMPLE


def test_a_title_is_added_to_a_cup_that_had_none():
    path = cup_file("version = 1\ntracks = ['first-frost', 'summit-run'] # short")
    assert save_cup("Named", ["summit-run", "first-frost"], path).cup.title == "Named"
    assert path.read_text() == "version = 1\ntitle = \"Named\"\ntracks = ['summit-run', 'first-frost'] # short\n"


def test_a_cup_that_cannot_be_read_is_never_written_over():
    path = cup_file(newer := SAMPLE.replace("= 1", "= 2"))
    assert save_cup("Ours", TRACKS, path).cup.name == "user:ours-2"
    assert path.read_text(encoding="utf-8") == newer


def test_a_deleted_cup_is_kept_and_its_name_is_not_used_again():
    kept = delete_cup(save_cup("雪", TRACKS).path)
    assert read_cup(kept, list_tracks()).cup[1:] == ("雪", TRACKS)
    assert (own_cups(), deleted_tracks()) == ([], [])
    assert save_cup("雪", TRACKS).cup.name == "user:cup-2"


def test_a_save_that_fails_says_why(user_home):
    put(user_home, "cups", "a file, where the folder should be")
    with pytest.raises(UserError, match="can't be saved"):
        save_cup("Ours", TRACKS)


def test_a_cup_follows_a_renamed_track():
    track = put(paths.user_tracks_dir(), "first-frost.toml", SPRINT)
    path = cup_file(SAMPLE.replace('"first-frost",  #', '"user:first-frost",  #'))
    rename_track(track, "Garden Path")
    assert path.read_text(encoding="utf-8") == SAMPLE.replace('"first-frost",  #', '"garden-path",  #')
