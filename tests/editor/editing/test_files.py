import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from msgspec.structs import replace

from game import paths
from game.editor.editing import shaping
from game.editor.editing.draft import Draft
from game.editor.editing.items import Edit
from game.editor.editing.recovery import recovery_dir, unreadable_notice
from game.errors import UserError
from game.text import Phrase
from game.track import list_tracks
from game.workshop.backups import previous_version
from tests.disk import no_space
from tests.editor.editing.oval import OVAL

TESTS = Path(__file__).parents[2]


def retitle(draft, title):
    draft.apply(Phrase("Rename"), Edit(replace(draft.spec, title=title)))
    return draft


@pytest.fixture
def full_disk(monkeypatch):
    monkeypatch.setattr(os, "fsync", no_space)


def test_saving_keeps_the_comments_and_the_version_before(editor, oval):
    editor.do(Phrase("Add"), lambda spec: shaping.add_point(spec, 40, 0))
    editor.draft.save()
    text = oval.read_text()
    assert all(line.partition("#")[2] in text for line in OVAL.splitlines())
    assert "y = 100" in next(line for line in text.splitlines() if "back straight" in line)
    assert previous_version(oval).read_text() == OVAL
    assert not editor.draft.changed


def test_an_unfinished_track_is_saved_under_its_name_and_opened_again():
    draft = retitle(Draft.new(shaping.blank_track("circuit")), "Crème ../Brûlée")
    path = draft.save()
    assert path == paths.user_tracks_dir() / "creme-brulee.toml"
    assert path in list_tracks()
    assert Draft.open("creme-brulee").spec == draft.spec


def test_a_new_track_never_takes_the_name_of_another(oval):
    for title, stem in (("OVAL", "oval-2"), ("Tinsel Valley", "tinsel-valley-2"), ("雪", "track"), ("Aux", "aux_")):
        assert retitle(Draft.new(shaping.blank_track("circuit")), title).save().stem == stem
    assert oval.read_text() == OVAL


def test_a_shipped_track_is_edited_as_a_copy():
    shipped = paths.LEVELS / "first-frost.toml"
    before = shipped.read_bytes()
    assert Draft.open("first-frost").save() == paths.user_tracks_dir() / "first-frost-copy.toml"
    assert shipped.read_bytes() == before


def test_a_copy_leaves_the_first_file_alone(editor, oval):
    assert retitle(editor.draft, "Other").save(as_copy=True).name == "other.toml"
    assert oval.read_text() == OVAL


def test_a_full_disk_is_reported_and_loses_nothing(editor, oval, full_disk):
    retitle(editor.draft, "Changed")
    for attempt in (editor.draft.save, editor.draft.keep_unsaved):
        with pytest.raises(UserError, match="No space left"):
            attempt()
    assert oval.read_text() == OVAL
    assert [path.name for path in oval.parent.iterdir()] == ["oval.toml"]
    assert editor.draft.changed


def test_a_tracks_folder_that_cannot_be_made_is_reported(user_home):
    user_home.write_text("a file where the folder should be")
    draft = retitle(Draft.new(shaping.blank_track("circuit")), "Changed")
    for attempt in (draft.save, draft.keep_unsaved):
        with pytest.raises(UserError, match="can't be"):
            attempt()
    assert draft.path is None


def test_work_is_recovered_after_a_crash_and_undo_goes_back_to_the_file(oval):
    crash = (
        "import os; from tests.editor.editing.test_files import *;"
        "draft = retitle(Draft.open('oval'), 'Unsaved'); draft.keep_unsaved(); os._exit(9)"
    )
    assert subprocess.run([sys.executable, "-c", crash], cwd=TESTS.parent).returncode == 9
    draft = Draft.open("oval")
    assert (draft.recovered, draft.spec.title, draft.path) == (True, "Unsaved", oval)
    draft.history.undo()
    assert not draft.changed
    draft.history.redo()
    draft.save()
    assert "# My first track." in oval.read_text()
    assert list(recovery_dir().iterdir()) == []


def test_the_work_of_a_running_editor_is_not_taken_by_another(editor):
    retitle(editor.draft, "Mine").keep_unsaved()
    assert Draft.recover() is None
    assert Draft.open("oval").spec.title == "Oval"
    editor.draft.release()
    assert Draft.recover().spec.title == "Mine"


def test_discarded_work_is_not_recovered(editor):
    retitle(editor.draft, "Mine").keep_unsaved()
    editor.draft.discard()
    editor.draft.release()
    assert Draft.recover() is None


def test_version_1_of_the_recovery_file_opens_and_unreadable_ones_are_left_alone():
    recovery_dir().mkdir(parents=True)
    sample = Path(shutil.copy(TESTS / "samples" / "unsaved-v1.json", recovery_dir()))
    others = {
        "newer.json": sample.read_text().replace('{"version":1,"source"', '{"version":2,"source"'),
        "cut.json": "{",
    }
    for name, text in others.items():
        (recovery_dir() / name).write_text(text)
    draft = Draft.recover()
    assert (draft.spec.title, len(draft.spec.line)) == ("Half Done", 3)
    assert Draft.recover() is None
    assert {name: (recovery_dir() / name).read_text() for name in others} == others


@pytest.mark.parametrize(
    ("text", "reason"),
    [("{", "damaged"), ("", "damaged"), ("[" * 100_000, "damaged"), ('{"version": 2}', "from a newer elF-Zero")],
    ids=["cut", "empty", "nested", "newer"],
)
def test_an_unreadable_recovery_file_is_reported_and_kept(editor, text, reason):
    retitle(editor.draft, "Mine").keep_unsaved()
    assert unreadable_notice() is None
    (path := recovery_dir() / "lost.json").write_text(text)
    editor.draft.save()
    assert reason in unreadable_notice() and str(path) in unreadable_notice()
    assert path.read_text() == text


@pytest.mark.skipif(sys.platform != "linux", reason="other systems have no such names")
def test_work_on_a_file_whose_name_is_not_utf8_is_recovered_and_saved_as_the_file_was(oval):
    path = oval.with_name(os.fsdecode(b"caf\xe9.toml"))
    path.write_text(OVAL, encoding="utf-16", newline="\r\n")
    (first := retitle(Draft.open(path), "Unsaved")).keep_unsaved()
    first.release()
    assert Draft.open(path.stem).save() == path
    assert path.read_bytes() == OVAL.replace("Oval", "Unsaved").replace("\n", "\r\n").encode("utf-16")


def test_an_outside_change_is_reloaded_as_one_step(editor, oval):
    assert not editor.draft.take_outside_change()
    oval.write_bytes(OVAL.replace('"Oval"', '"Égg"').replace("\n", "\r\n").encode("utf-8-sig"))
    assert editor.draft.take_outside_change()
    assert (editor.spec.title, editor.draft.changed) == ("Égg", False)
    assert not editor.draft.take_outside_change()
    editor.undo()
    assert (editor.spec.title, editor.draft.changed) == ("Oval", True)


def test_a_file_broken_outside_is_reported_once_and_kept_when_saved_over(editor, oval):
    broken = OVAL.replace("height", "hieght")
    oval.write_text(broken)
    with pytest.raises(UserError, match="hieght"):
        editor.draft.take_outside_change()
    assert not editor.draft.take_outside_change()
    retitle(editor.draft, "Mine").save()
    assert previous_version(oval).read_text() == broken
