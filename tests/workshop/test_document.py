import os
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from game.errors import UserError
from game.track.files import parse_spec
from game.track.schema import ControlPoint, ObstacleSpec, TrackSpec
from game.track.toml_writer import to_toml
from game.workshop.backups import previous_version
from game.workshop.document import TrackDocument
from tests.disk import no_space

TEXT = """# The heading.
version = 1
Title = "Not # a comment"  # beside a key
shape = "point-to-point"
line = [
  # The start.
  { x = 0, y = 0 },
  { x = 0, y = 150 },  # the crest
  { x = 0, y = 300 },
  # More to come.
]

# A trap.
[[obstacles]]
kind = "log"
at = 100  # just after the bend
# The end.
"""
COMMENTS = ["The heading.", "beside a key", "The start.", "the crest", "More to come.", "A trap.", "The end."]


@pytest.fixture
def document(saved):
    return TrackDocument.open(saved("mine.toml", TEXT))


def test_comments_stay_with_their_items_through_an_edit(document):
    start, crest, end = document.spec.line
    line = start, ControlPoint(5.0, 70.0), replace(crest, z=9.0), end
    document.save(replace(document.spec, line=line, obstacles=(ObstacleSpec("cone", 20.0), *document.spec.obstacles)))
    text = document.path.read_text(encoding="utf-8")
    assert sorted(COMMENTS, key=text.index) == COMMENTS
    assert "{ x = 0, y = 150, z = 9 },  # the crest" in text
    assert text.endswith(TEXT[TEXT.index("\n# A trap.") :])
    assert TrackDocument.open(document.path).spec == document.spec


def test_the_previous_version_is_kept(document):
    document.save(replace(document.spec, laps=2))
    document.save(document.spec)
    assert previous_version(document.path).read_text(encoding="utf-8") == TEXT


def test_saving_often_keeps_the_version_that_was_opened_and_the_one_before_the_last(document):
    for laps in range(4, 10):
        document.save(replace(document.spec, laps=laps))
    kept = {path.name: TrackDocument.open(path).spec.laps for path in document.path.parent.iterdir()}
    assert kept == {"mine.toml": 9, "mine.toml.bak": 8, "mine.toml.1.bak": 3}


def test_what_could_not_be_opened_again_is_not_saved(document):
    with pytest.raises(UserError, match=r"line #1\.x.* It was not saved"):
        document.save(replace(document.spec, line=(ControlPoint(1e9, 0.0), *document.spec.line)))
    assert document.path.read_text(encoding="utf-8") == TEXT


def test_a_full_disk_loses_nothing(document, monkeypatch):
    monkeypatch.setattr(os, "fsync", no_space)
    with pytest.raises(UserError, match="can't be saved: No space left"):
        document.save(replace(document.spec, laps=2))
    assert document.path.read_text(encoding="utf-8") == TEXT


def test_another_programs_save_is_noticed(document, saved):
    assert not document.changed_on_disk()
    saved("mine.toml", TEXT + "# New.\n")
    assert document.changed_on_disk()


@settings(max_examples=100, deadline=None, derandomize=True)
@given(st.text(max_size=60), st.floats(-10_000, 10_000))
def test_any_title_and_number_is_read_back_as_written(title, x):
    spec, path = TrackSpec(1, (ControlPoint(x, 0.0), ControlPoint(0.0, 200.0)), title=title), Path("mine.toml")
    assert parse_spec(to_toml(spec), path) == spec
