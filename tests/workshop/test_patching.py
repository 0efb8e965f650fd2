"""A save leaves byte for byte whatever the edit didn't change."""

import random
import re

import pytest
from msgspec.structs import replace

from game.datafile.encoding import encoded_like
from game.editor.editing import shaping, waypoints
from game.editor.editing.draft import Draft
from game.editor.editing.editor import Editor
from game.editor.editing.items import Ref, item, line_refs, piece_refs, removed, replaced, route_refs
from game.track.files import read_spec
from game.track.schema import DecisionSpec, Medals, ObstacleSpec, PathSpec, PickupSpec, Speeds, with_version
from game.workshop.document import TrackDocument
from tests.editor.editing.random_edits import edit_at_random
from tests.sweeps import sampled
from tests.workshop.handwriting import CASES, Hand

SPEC = replace(read_spec(CASES / "start-here-before.toml"), description="# ] two\nlines")
REFS = [*line_refs(SPEC), *piece_refs(SPEC), *route_refs(SPEC)]
HEAD = "version = 1\nline = [{x = 0, y = 0}, {x = 90, y = 0}, {x = 0, y = 90}]\n"
LOG, CONE = ObstacleSpec("log", 1.0), ObstacleSpec("cone", 2.0)
seeded = pytest.mark.parametrize("seed", sampled(range(25), every=3))


@pytest.fixture
def after(tmp_path):
    """The bytes of a file once an edit is saved in it."""

    def save(data, edit):
        (path := tmp_path / "mine.toml").write_bytes(data)
        document = TrackDocument.open(path)
        document.save(spec := edit(document.spec))
        assert read_spec(path) == spec
        return path.read_bytes()

    return save


def known_as(new, ref):
    """The things that hold the edited one, and what they were."""
    holders = {ref.its_decision, ref.its_path} - {ref} if ref.table == "decisions" else ()
    return {item(new, holder): item(SPEC, holder) for holder in holders}


@seeded
def test_a_changed_number_is_all_that_changes(after, seed):
    ref = random.Random(seed).choice(REFS)
    old = item(SPEC, ref)
    key = "x" if ref.kind == "point" else "at"
    new = (old[0], 1.125) if ref.kind == "waypoint" else replace(old, **{key: getattr(old, key) + 0.5})
    spec = replace(replaced(SPEC, {ref: new}), laps=7, medals=replace(SPEC.medals, gold=99.5))
    expected = Hand(seed, {new: old, **known_as(spec, ref)}).bytes_of(spec)
    assert after(Hand(seed).bytes_of(SPEC), lambda _: spec) == expected


@seeded
def test_a_removed_item_is_all_that_goes(after, seed):
    ref = random.Random(seed).choice(REFS)
    spec = removed(SPEC, [ref])
    hand = Hand(seed, known_as(spec, ref))
    before, text = Hand(seed).text_of(SPEC), hand.text_of(spec)
    # The hand would move up the next of a split list of tables, so the lines are compared in any order.
    assert sorted(after(before.encode(), lambda _: spec).decode().split("\n")) == sorted(text.split("\n"))


@seeded
def test_reordered_items_take_their_text_along(after, seed):
    chance = random.Random(seed)
    tables = ("line", "ramps", "obstacles", "pickups", "decisions")
    spec = replace(SPEC, **{key: tuple(chance.sample(rows := getattr(SPEC, key), len(rows))) for key in tables})
    text = after(Hand(seed).text_of(SPEC).encode(), lambda _: spec).decode()
    assert sorted(text.split("\n")) == sorted(Hand(seed).text_of(spec).split("\n"))


@seeded
def test_new_items_only_add_to_the_text(after, seed):
    first, second = SPEC.decisions
    path = PathSpec("best", ((120.0, 1.0),))
    decisions = (
        DecisionSpec(5.0),
        replace(first, paths=(path, *first.paths, path)),
        second,
        DecisionSpec(900.0, (path,)),
    )
    spec = replace(SPEC, obstacles=(CONE, *SPEC.obstacles, LOG), decisions=decisions)
    before = Hand(seed).text_of(SPEC)
    rest = iter(after(before.encode(), lambda _: spec).decode())
    assert all(character in rest for character in before)


@pytest.mark.parametrize("seed", sampled(range(8), every=3))
def test_any_edit_can_be_saved_in_any_hand(tmp_path, seed):
    (path := tmp_path / "mine.toml").write_bytes(before := Hand(seed).bytes_of(SPEC))
    editor = Editor(Draft.open(path), lambda *_: None)
    for _ in edit_at_random(editor, random.Random(seed), 25):
        editor.draft.save()
        assert read_spec(path) == with_version(editor.spec)
    assert path.read_bytes()[:30] == before[:30]


@pytest.mark.parametrize(
    ("before", "changes", "expected"),
    [
        ("obstacles = []", {"obstacles": (LOG,)}, 'obstacles = [\n  { kind = "log", at = 1 },\n]'),
        ("obstacles = [ # none\n]", {"obstacles": (LOG,)}, 'obstacles = [ # none\n  { kind = "log", at = 1 },\n]'),
        (
            "obstacles = [\n {kind='log',at=1} # last\n]\n",
            {"obstacles": (LOG, CONE)},
            "obstacles = [\n {kind='log',at=1}, # last\n { kind = \"cone\", at = 2 }\n]\n",
        ),
        (
            "obstacles = [\n # All\n {kind='log',at=1}, # goes\n {kind='cone',at=2},\n]\n",
            {"obstacles": (CONE,)},
            "obstacles = [\n # All\n {kind='cone',at=2},\n]\n",
        ),
        (
            "obstacles = [ {kind='log',at=1} # one, two\n  , {kind='cone',at=2} ]",
            {"obstacles": (CONE,)},
            "obstacles = [ {kind='cone',at=2} ]",
        ),
        ("# All\n[[obstacles]]\nkind='log'\nat=1\n", {"obstacles": ()}, "# All\n"),
        ("Speeds.easy = 0.7 # slow\n", {"speeds": Speeds(0.7, 0.9)}, "Speeds.easy = 0.7 # slow\nSpeeds.normal = 0.9\n"),
        ("medals = {gold=1, silver=2}\n", {"medals": Medals(None, 2.0, 3.0)}, "medals = {silver=2, bronze = 3}\n"),
        ("medals = {gold=1}\n", {"medals": Medals()}, "medals = {}\n"),
        ("[medals]\n gold=1\n", {"medals": Medals(silver=2.0)}, "[medals]\n silver = 2\n"),
        (
            "\n# Bend\n[[decisions]]\nat=1\n",
            {"medals": Medals(1.0), "pickups": (PickupSpec("cane", 5.0),)},
            '\npickups = [\n  { kind = "cane", at = 5 },\n]\n\n[medals]\ngold = 1\n\n# Bend\n[[decisions]]\nat=1\n',
        ),
    ],
)
def test_an_addition_or_removal_follows_the_files_own_form(after, before, changes, expected):
    assert after((HEAD + before).encode(), lambda spec: replace(spec, **changes)).decode() == HEAD + expected


@pytest.mark.parametrize(
    "edit",
    [
        lambda spec: shaping.move_points(spec, [Ref("line", 3)], 0, -12, 0),
        lambda spec: shaping.start_at(spec, 8),
        lambda spec: waypoints.add_decision(spec, 170).spec,
    ],
    ids=["move a point", "start here", "add a decision point"],
)
def test_comments_stay_beside_their_things_when_every_distance_shifts_or_a_path_is_cut(after, edit):
    before = (CASES / "comments-before-route.toml").read_bytes()
    text = after(before, edit).decode()
    assert set(re.findall("#.*", before.decode())) == set(re.findall("#.*", text))
    for kept in (
        r"-1\.75\],  # turn in",
        r"-3\.5\],   # apex",
        r"-1\.75\],  # exit",
        r'"log",     at =  [\d.]+, offset =  6\.8 },  # aligned by hand',
        r"# A long, easy climb\.\n  { x = 145\.4,",
        r"# First bend\n\[\[decisions\]\]\nat = [\d.]+  # just before the bend\npaths = \[\n  # the hand-made line",
    ):
        assert re.search(kept, text), kept


@seeded
def test_no_comment_is_lost_by_an_edit_that_removes_nothing(after, seed):
    chance = random.Random(seed)
    edits = [
        lambda spec: shaping.start_at(spec, chance.randrange(9)),
        lambda spec: shaping.move_points(spec, [Ref("line", chance.randrange(9))], 20, -15, 0),
        lambda spec: shaping.split_after(spec, [Ref("line", chance.randrange(9))]).spec,
        lambda spec: waypoints.add_decision(spec, chance.choice([120, 140, 270, 300, 600])).spec,
    ]
    before = Hand(seed).text_of(SPEC)
    for edit in edits:
        text = after(before.encode(), edit).decode()
        assert set(re.findall("#.*", before)) <= set(re.findall("#.*", text))


def test_mixed_line_ends_stay_with_their_lines():
    assert encoded_like("a\nnew\nb\nC\nd\n", b"a\r\nb\nc\rd\r\n") == b"a\r\nnew\r\nb\nC\rd\r\n"
