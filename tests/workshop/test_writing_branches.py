"""Branches and all that came with them are written and patched as the rest is."""

import random
from pathlib import Path
from typing import get_args

import pytest
from msgspec.structs import replace

from game.track import schema
from game.track.files import parse_spec
from game.track.scenery import SCENERY_KINDS
from game.track.schema import PLACED, BranchSpec, Colours, ControlPoint, GapSpec
from game.track.toml_writer import to_toml
from game.workshop.document import TrackDocument
from game.workshop.nouns import noun
from game.workshop.patching import patched
from tests.workshop.handwriting import Hand
from tests.workshop.shapes import EVERYTHING

OLD = "version = 1  # old\nline = [{x = 0, y = 0}, {x = 90, y = 0}, {x = 0, y = 90}]\n"
CUT = BranchSpec("#1", 10.0, 90.0, (ControlPoint(40.0, -30.0), ControlPoint(60.0, -30.0)))
WRITTEN = """
branches = [
  { name = "#1", leaves = 10, joins = 90, line = [
    { x = 40, y = -30 },
    { x = 60, y = -30 },
  ] },
]
"""
seeded = pytest.mark.parametrize("seed", range(6))


def read(text):
    return parse_spec(text, Path("mine.toml"))


def test_one_of_everything_reads_back_as_written():
    assert read(to_toml(EVERYTHING)) == EVERYTHING


def test_an_old_file_gets_the_new_version_with_its_first_branch_and_loses_it_on_undo(saved):
    document = TrackDocument.open(saved("mine.toml", OLD))
    plain = document.spec
    document.save(forked := replace(plain, branches=(CUT,)))
    assert document.path.read_text(encoding="utf-8") == OLD.replace("= 1", "= 2") + WRITTEN
    assert document.spec == forked
    document.save(plain)
    assert document.path.read_text(encoding="utf-8").startswith(OLD)


def test_a_new_point_of_a_branch_gets_a_line_of_its_own():
    old = read(text := OLD.replace("= 1", "= 2") + WRITTEN)
    new = replace(old, branches=(replace(CUT, line=(*CUT.line, ControlPoint(7.0, 8.0))),))
    assert patched(text, old, new) == text.replace("  ] }", "    { x = 7, y = 8 },\n  ] }")


@seeded
def test_changed_values_are_all_that_changes_in_any_hand(seed):
    tables = {
        key: (replace(rows[0], at=rows[0].at + 0.5), *rows[1:]) for key in PLACED if (rows := getattr(EVERYTHING, key))
    }
    first, second = EVERYTHING.branches
    point = replace(second.line[1], z=4.5)
    tables["branches"] = first, replace(second, joins=1251.0, line=(second.line[0], point, second.line[2]))
    spec = replace(EVERYTHING, colours=replace(EVERYTHING.colours, fog="#123456"), **tables)
    was = {new: old for key in tables for new, old in zip(tables[key], getattr(EVERYTHING, key), strict=True)}
    expected = Hand(seed, {**was, point: second.line[1]}).text_of(spec)
    assert patched(Hand(seed).text_of(EVERYTHING), EVERYTHING, spec) == expected


@seeded
def test_anything_can_be_added_removed_or_reordered_in_any_hand(seed):
    chance, (first, second) = random.Random(seed), EVERYTHING.branches
    tables = {key: tuple(chance.sample(rows := getattr(EVERYTHING, key), len(rows) - 1)) for key in PLACED}
    tables["gaps"] += (GapSpec(5.0, 9.0, "#1"),)
    branches = replace(second, line=(*second.line[1:], *CUT.line)), CUT, replace(first, name="Low Road")
    spec = replace(EVERYTHING, branches=branches, colours=Colours(fog="#123456"), author="", **tables)
    assert read(patched(Hand(seed).text_of(EVERYTHING), EVERYTHING, spec)) == spec


def test_every_kind_has_a_noun():
    kinds = (schema.RampKind, schema.EdgeKind, schema.CoverKind, schema.LandKind, schema.HazardKind)
    names = {*SCENERY_KINDS, *(name for kind in kinds for name in get_args(kind))}
    assert len(set(map(noun, names))) == len(names)
