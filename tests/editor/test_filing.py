"""Sharing, installing, renaming and deleting from the editor."""

import shutil

from msgspec.structs import replace

from game import paths
from game.editor.editing.draft import Draft
from game.editor.editing.items import Edit
from game.input.seats import Press
from game.text import Phrase
from game.track.assets import assets_of
from game.track.files import read_spec
from game.track.names import user_tracks
from game.track.toml_writer import to_toml
from tests.editor.driver import offscreen
from tests.editor.forked import FORKED
from tests.editor.test_screen import open_oval


def answer(driver, text):
    for character in text:
        driver.app.input.pressed(Press("space" if character == " " else character.lower()))
        driver.app.input.typed(character)
    driver.app.input.pressed(Press("enter"))
    driver.frame()


def choose(driver, title):
    next(item for item in driver.top.menu.items if item.title == title).activate()
    driver.frame()


def titles():
    return [read_spec(path).title for path in user_tracks()]


@offscreen
def test_a_track_is_shared_with_its_last_edit_then_deleted_installed_and_restored(driver):
    open_oval(driver, to_toml(FORKED))
    driver.editor.do(Phrase("Set laps"), lambda spec: replace(spec, author="Me"))
    driver.keys("control-e escape")
    choose(driver, "Delete")
    driver.pad("CONFIRM")
    assert titles() == ["Forked"]
    driver.frame()
    driver.keys("escape")
    choose(driver, "Delete")
    driver.pad("RIGHT CONFIRM")
    assert (titles(), driver.top.name) == ([], "editor menu")

    choose(driver, "Install")
    choose(driver, "Type a path")
    answer(driver, str(paths.user_data_dir() / "shared" / "oval.elftrackx"))
    assert (titles(), driver.top.name) == ([], "editor prompt")
    answer(driver, "\b")
    assert (titles(), driver.editor.spec.author) == (["Forked"], "Me")

    driver.keys("control-o")
    choose(driver, "Restore")
    choose(driver, "Forked")
    assert titles() == ["Forked", "Forked"]


@offscreen
def test_renaming_the_open_track_moves_its_file_and_leaves_unsaved_work_unsaved(driver):
    path = open_oval(driver)
    driver.keys("control-a page_up control-o")
    assert [item.title for item in driver.top.menu.items].count("Rename") == 1  # none for the game's own tracks
    choose(driver, "Rename")
    answer(driver, "Max Fun")
    draft = driver.editor.draft
    assert (driver.top.name, titles(), path.exists()) == ("editor tracks", ["Max Fun"], False)
    assert (draft.path.name, draft.spec.title, draft.spec.line[0].z) == ("max-fun.toml", "Max Fun", 0.5)
    assert draft.changed and read_spec(draft.path).line[0].z == 0


def test_a_copy_of_a_track_from_elsewhere_keeps_its_music(tmp_path):
    shutil.copy(min(paths.SOUNDS.glob("music/*.ogg"), key=lambda file: file.stat().st_size), tmp_path / "tune.ogg")
    (tmp_path / "mine.toml").write_text(to_toml(replace(FORKED, music="tune.ogg")))
    draft = Draft.open(tmp_path / "mine.toml")
    assert draft.folder == tmp_path.resolve()
    assert draft.save(as_copy=True) in [path.resolve() for path in user_tracks()]
    assets = assets_of(draft.spec, draft.folder)
    assert (list(assets.files), list(assets.problems)) == (["tune.ogg"], [])


def test_unsaved_work_that_outgrew_version_1_is_recovered_with_the_files_comments(user_home):
    (path := user_home / "tracks" / "old.toml").parent.mkdir(parents=True)
    path.write_text("# mine\n" + to_toml(type(FORKED)(1, FORKED.line, shape="point-to-point")))
    draft = Draft.open(path)
    draft.apply(Phrase("Set author"), Edit(replace(draft.spec, author="Me")))
    draft.save()
    draft.apply(Phrase("Add branch"), Edit(replace(draft.spec, branches=FORKED.branches)))
    draft.keep_unsaved()
    draft.release()
    Draft.recover().save()
    assert path.read_text().startswith("# mine") and read_spec(path).branches == FORKED.branches
