import pytest
from msgspec.structs import replace

from game.modes import RaceSetup, Session
from game.sim.events import event_name
from game.track import GROUPS, Track
from game.track.schema import DecisionSpec, PathSpec
from game.workshop.check import draft_track
from game.workshop.crossings import crossings, shares, things_met
from game.workshop.routing import route
from game.workshop.sections import sections
from tests.racing import race_out
from tests.workshop.shapes import OVAL, furnished_oval, spec_of


def test_each_group_gets_its_share(sound_oval):
    found = shares(draft_track(sound_oval))
    assert [(found[group].reward, found[group].hazard) for group in GROUPS] == [(4, 0), (2, 2), (1, 3)]


@pytest.mark.parametrize("group", GROUPS)
def test_a_rival_takes_the_pickups_that_its_paths_are_said_to_cross(sound_oval, group):
    track = Track(sound_oval, "oval")
    paths = [next(path for path in decision.paths if path.group == group) for decision in track.decisions]
    session = Session(RaceSetup(track, riders=1, rivals=("shy",), player="none"))
    session.drivers[0].route.group = group
    taken = sum(event_name(event) == "pickup" for event in race_out(session))
    lines = [crossings(track, point, path).ridden for point, path in enumerate(paths)]
    met = [thing for section, line in zip(sections(track), lines, strict=True) for thing in things_met(section, *line)]
    assert taken == sum(thing.role == "pickup" for thing in met)


def test_routing_again_changes_nothing(sound_oval):
    assert route(sound_oval) == (sound_oval, [])


def test_hand_placed_paths_are_left_alone_and_the_others_make_up_the_share():
    mine = PathSpec("worst", ((130.0, -3.5), (160.0, -3.5), (300.0, 0.0)), odds=2.0)
    points = DecisionSpec(10.0), DecisionSpec(100.0, (mine,)), DecisionSpec(330.0), DecisionSpec(450.0)
    spec, notes = route(replace(furnished_oval(), decisions=points))
    assert [path for path in spec.decisions[1].paths if path.group == "worst"] == [mine]
    assert [decision.at for decision in spec.decisions] == [10, 100, 330, 450]
    assert (shares(draft_track(spec))["worst"].reward, notes) == (1, [])


def test_one_point_can_be_routed_alone(sound_oval):
    moved = replace(sound_oval, pickups=tuple(replace(cane, offset=-5.5) for cane in sound_oval.pickups))
    routed = route(moved, points=[2]).spec
    changed = [before != after for before, after in zip(moved.decisions, routed.decisions, strict=True)]
    assert changed == [False, False, True, False]


def test_a_bare_track_gets_paths_and_is_told_what_it_lacks():
    spec, notes = route(spec_of(OVAL))
    assert {tuple(path.group for path in decision.paths) for decision in spec.decisions} == {GROUPS}
    assert str(notes[0]).startswith("decisions #1, from 5 m to 187 m: there is no cane or wreath")


def test_a_blocked_way_is_routed_through_and_not_over_the_rail():
    wall = [{"kind": "boulder", "at": 120, "offset": offset} for offset in range(-7, 8)]
    spec = route(spec_of([(0, 0), (0, 260)], shape="point-to-point", obstacles=wall)).spec
    assert max(abs(offset) for path in spec.decisions[0].paths for _, offset in path.waypoints) <= 6
