import random

import pytest
from msgspec.structs import replace

from game.track import Track
from game.track.schema import PLACED, Speeds
from game.view.themes import THEMES
from game.workshop.arcs import LANDED
from game.workshop.calibration import proven
from game.workshop.check import check, draft_track
from game.workshop.generate import new_track
from game.workshop.jumps import flights
from game.workshop.leaps import leaps
from game.workshop.making.flavours import FLAVOURS
from game.workshop.making.furnish import furnished
from game.workshop.routing import route
from game.workshop.trial_race import full_check
from scripts.checks.generated_tracks import raced
from tests.workshop.shapes import EVERYTHING


@pytest.fixture(scope="module")
def made():
    return {seed: Track(new_track(seed), "made") for seed in (3, 4, 7)}


def test_seeds_give_different_sound_tracks_and_each_its_own_again(made):
    specs = [track.spec for track in made.values()]
    assert [check(track.spec, track) for track in made.values()] == [[]] * 3
    assert {spec.shape for spec in specs} == {"circuit", "point-to-point"}
    assert len({spec.line for spec in specs}) == len({spec.title for spec in specs}) == 3
    assert len({spec.theme for spec in specs}) > 1
    outdoors = {name for name, theme in THEMES.items() if not theme.indoors}
    assert {theme for flavour in FLAVOURS for theme in flavour.themes} <= outdoors
    assert new_track(3) == specs[0]


def test_between_them_they_have_every_sort_of_piece(made):
    specs = [track.spec for track in made.values()]
    assert all(any(getattr(spec, table) for spec in specs) for table in PLACED if table != "paving")
    assert {branch.name for spec in specs for branch in spec.branches} == {"Shortcut", "High Road", "The Leap"}
    widths = [point.width for spec in specs for point in spec.line]
    assert min(widths) < 12 and max(widths) > 24
    assert any(pickup.height for spec in specs for pickup in spec.pickups)


def test_doubles_need_turbo_and_the_throttle_clears_gaps_and_reaches_a_tabletops_slope(made):
    jumps = [jump for track in made.values() for jump in flights(track)]
    doubles, tabletops = ([jump for jump in jumps if jump.ramp.kind == kind] for kind in ("double", "tabletop"))
    assert doubles and tabletops
    assert all(jump.arcs[0].ending == "cased" and jump.arcs[1].ending in LANDED for jump in doubles)
    assert all(jump.ramp.crest - 2 < jump.arcs[0].landing < jump.ramp.end for jump in tabletops)
    assert {leap.means for track in made.values() for leap in leaps(track)} == {"throttle"}


def test_one_seed_of_the_long_run(made):
    assert full_check(made[7].spec) == []
    outcome = raced(made[7], least_races=1)
    assert (outcome.faults, outcome.counts["rescues"]) == ([], 0)
    assert outcome.counts["laps"] >= 6


def test_a_bare_line_keeps_its_own_branch_and_has_both_ways_furnished():
    bare = replace(EVERYTHING, branches=EVERYTHING.branches[:1], decisions=(), **dict.fromkeys(PLACED, ()))
    spec = furnished(draft_track(bare), FLAVOURS[3], random.Random(1))
    assert (spec.line, spec.branches) == (bare.line, bare.branches)
    assert {pickup.branch for pickup in spec.pickups if 150 < pickup.at < 450} == {"", "High Road"}
    assert check(route(spec).spec) == []


def test_a_candidate_with_a_problem_gives_way_to_the_next(sound_oval):
    spec, problems = proven([replace(sound_oval, decisions=()), sound_oval])
    assert (spec.decisions, problems) == (sound_oval.decisions, [])
    assert spec.speeds != Speeds() and spec.medals.gold < spec.medals.bronze
