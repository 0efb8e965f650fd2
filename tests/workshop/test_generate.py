from msgspec.structs import replace

from game.track import Track
from game.track.schema import Speeds
from game.workshop.arcs import LANDED
from game.workshop.calibration import proven
from game.workshop.check import check
from game.workshop.generate import new_track
from game.workshop.jumps import flights
from scripts.checks.generated_tracks import raced


def test_seeds_give_different_sound_tracks_and_each_its_own_again():
    specs = [new_track(seed) for seed in range(2, 7)]
    assert [check(spec) for spec in specs] == [[]] * 5
    assert {spec.shape for spec in specs} == {"circuit", "point-to-point"}
    assert len({spec.line for spec in specs}) == len({spec.title for spec in specs}) == 5
    assert new_track(3) == specs[1]


def test_doubles_need_turbo_and_tabletops_give_the_throttle_a_slope_to_land_on():
    jumps = [jump for seed in (4, 5) for jump in flights(Track(new_track(seed), ""))]
    doubles, tabletops = ([jump for jump in jumps if jump.ramp.kind == kind] for kind in ("double", "tabletop"))
    assert doubles and tabletops
    assert all(jump.arcs[0].ending == "cased" and jump.arcs[1].ending in LANDED for jump in doubles)
    assert all(jump.ramp.crest - 2 < jump.arcs[0].landing < jump.ramp.end for jump in tabletops)


def test_one_seed_of_the_long_run():
    outcome = raced(7)
    assert outcome.faults == []
    assert outcome.events["finish"] >= 3


def test_a_candidate_with_a_problem_gives_way_to_the_next(sound_oval):
    spec, problems = proven([replace(sound_oval, decisions=()), sound_oval])
    assert (spec.decisions, problems) == (sound_oval.decisions, [])
    assert spec.speeds != Speeds() and spec.medals.gold < spec.medals.bronze
