"""Forks, gaps, covers and hazards, as the player sees them."""

import math
from itertools import pairwise

import numpy as np
import pytest
from panda3d.core import NodePath

from game.modes import RaceSetup, Session
from game.sim import TICK, Controls
from game.view.camera.director import Director
from game.view.effects.landing_guide import LandingGuide, Match
from game.view.effects.sprites import ground_under, shadow
from game.view.hazards import Hazards
from game.view.landing import landing_to_show
from game.view.marks import ground_points
from tests.courses import everything
from tests.racing import straight

CAMERAS = pytest.mark.parametrize("camera", ["side", "chase"])
FLAT_OUT = Controls(throttle=True)


def filmed(track, camera, place, ticks, way=0, player="player", controls=FLAT_OUT):
    """The rider and the shot at each tick, with nothing drawn."""
    session = Session(RaceSetup(track, player=player, riders=1))
    session.race.tick = 0
    session.place(session.player, *place, way=way)
    director, landing = Director(session.snapshot(), 0, camera), None
    for _ in range(ticks):
        session.step(*[controls] * (player == "player"))
        race = session.snapshot()
        landing = landing_to_show(race, race.riders[0], landing is not None)
        director.after_tick(race, landing, 16 / 9, calm=True)
        yield race, race.riders[0], director.shot(1.0)


def biggest_jolt(film):
    """In m/s from one tick to the next."""
    return np.linalg.norm(np.diff([shot.eye for *_, shot in film], 2, axis=0), axis=1).max() / TICK


@CAMERAS
@pytest.mark.parametrize(("place", "way"), [((105, 2, 22), 0), ((390, 0, 22), 1)])
def test_the_camera_goes_on_to_a_branch_and_off_it_without_a_jolt(camera, place, way):
    film = list(filmed(everything(), camera, place, 280, way, "expert"))[60:]
    assert {rider.way for _, rider, _ in film} == {0, 1}
    assert biggest_jolt(film) < 1


@CAMERAS
def test_nor_does_a_late_swerve_from_one_deck_to_the_other_jolt_it(camera):
    film = list(filmed(everything(), camera, (160, -2, 22), 85, controls=Controls(throttle=True, steer=70)))[30:]
    changes = [now.offset - was.offset for (_, was, _), (_, now, _) in pairwise(film) if now.way != was.way]
    assert changes and changes[0] < -3
    assert biggest_jolt(film) < 1


@CAMERAS
@pytest.mark.parametrize("number", [1, 2])
def test_both_ways_of_a_fork_are_in_view_as_it_opens(camera, number):
    track = everything()
    fork = track.way(number)
    film = filmed(track, camera, (fork.leaves - 45, 0, 22), 300, player="expert")
    shot = next(shot for _, rider, shot in film if rider.distance > fork.leaves)
    for way in (track, fork):
        assert np.abs(shot.on_screen(way.point(fork.parts + 5, 0), 16 / 9)).max() < 1


def test_the_chase_camera_stays_under_a_low_ceiling_in_a_jump():
    jump = {"kind": "ramp", "at": 110, "length": 10, "height": 1.5}
    highest = []
    for covers in ([], [{"kind": "tunnel", "at": 60, "length": 130, "height": 5}]):
        film = filmed(straight(250, ramps=[jump], covers=covers), "chase", (70, 0, 24), 220)
        highest.append(max(shot.eye[2] for *_, shot in film))
    assert highest[0] > 5 and highest[1] < 4.4


@CAMERAS
def test_a_fall_is_watched_from_above_the_deck(camera):
    track = everything()
    fall = [(rider, shot) for _, rider, shot in filmed(track, camera, (1005, 0, 12), 220, way=2) if rider.fallen]
    deck = track.way(2).level(1030)
    assert min(rider.z for rider, _ in fall) < deck - 5
    for rider, shot in fall:
        assert shot.eye[2] > deck + 1
        assert np.abs(shot.on_screen((rider.x, rider.y, rider.z + 1), 16 / 9)).max() < 1


@pytest.mark.parametrize(("speed", "falls"), [(12, True), (27, False)])
def test_the_guide_shows_from_the_lip_whether_a_jump_will_fall_short(offscreen_base, speed, falls):
    guide, matches, fell = LandingGuide(NodePath("scene"), 0), [], False
    for race, rider, _ in filmed(everything(), "side", (55, 0, speed), 120):
        guide.after_tick(race, rider, landing_to_show(race, rider, False))
        matches += [guide.match is Match.FALLS] * (rider.airborne and not rider.carried)
        fell |= rider.fallen
    assert fell == falls and set(matches[3:]) == {falls}


def test_nothing_casts_a_shadow_over_a_gap():
    def strength(distance):
        level, normal = ground_under(everything(), distance, 0)
        return shadow((0, 0, level), normal, 0, (1, 1), 4 - level)[-1]

    assert strength(76) == 0 and strength(90) > 0.3


def test_marks_follow_a_branch_within_its_span_and_the_main_line_beyond():
    branch, along = everything().way(1), [100, 300, 500]
    assert ground_points(branch, along, 2) == pytest.approx(np.array([branch.point(at, 2) for at in along]), abs=0.01)


def middles(nodes, scene):
    return [tuple(node.get_pos(scene)) for node in nodes if not node.is_hidden()]


def test_each_hazard_is_drawn_where_it_strikes_whatever_the_order_of_the_moments(offscreen_base):
    track, scene = everything(), NodePath("scene")
    hazards = Hazards(scene, track, (0, 200))
    crossing, snowballs, _, bell, *_ = hazards.sites
    for seconds in (9.0, 1.2, 41.3):
        hazards.pose(seconds)
        (train,) = crossing.hazard.bodies(seconds)
        offsets = [track.locate(x, y, train.distance)[1] for x, y, _ in middles(crossing.cars, scene)]
        assert offsets == pytest.approx([train.offset + aside for aside in (-4, 0, 4)], abs=0.05)
        for site, nodes in ((snowballs, snowballs.balls), (bell, [bell.bell])):
            for body in site.hazard.bodies(seconds):
                assert min(math.dist(site.hazard.place(body), drawn) for drawn in middles(nodes, scene)) < 0.01
    hazards.pose(5.0)
    assert not crossing.hazard.bodies(5.0) and not middles(crossing.cars, scene)


def test_a_hazard_that_is_too_far_off_to_pose_is_not_left_standing_at_the_origin(offscreen_base):
    track = everything()
    hazards = Hazards(NodePath("scene"), track, (0, 130))
    hazards.pose(9.0, [track.point(1040, 0)])
    assert [site.hazard.kind for site in hazards.sites if not site.node.is_hidden()] == ["bell"]


@CAMERAS
def test_a_crossing_warns_from_afar_and_its_shed_never_hides_the_player(show, camera):
    track = straight(150, hazards=[{"kind": "train", "at": 100}])
    ride = show(track, player="player", view={"camera": camera}).start((58, 0, 0))
    ride.run(1)
    assert ride.changed_by(*ride.parts("hazard lights")).sum() > 20
    ride.start((100, 5, 0)).run(1)
    player, hazards = ride.view.actors.racers[0].node, ride.view.actors.hazards.node
    ride.view.actors.racers[0].node.find("**/outline").stash()
    seen = ride.changed_by(player).sum()
    hazards.hide()
    assert seen > 0.9 * ride.changed_by(player).sum()


@CAMERAS
def test_the_avalanche_shows_on_the_players_tail_and_never_hides_them(show, camera):
    track = straight(150, hazards=[{"kind": "avalanche", "at": 40, "length": 100}])
    ride = show(track, player="player", view={"camera": camera}).start((50, 0, 0))
    ride.run(190)
    player, (wall,) = ride.view.actors.racers[0].node, ride.view.actors.walls
    assert ride.changed_by(wall.node).mean() > 0.1
    player.find("**/outline").stash()
    seen = ride.changed_by(player).sum()
    wall.node.stash()
    assert seen > 0.95 * ride.changed_by(player).sum()


def test_thin_ice_and_windsocks_show_what_the_race_has_them_do(offscreen_base):
    hazards = Hazards(NodePath("scene"), everything(), (0, 200))
    *_, ice, gust, _ = hazards.sites
    for seconds in (201.0, 3.4, 199.0, 1.0):
        hazards.pose(seconds)
        assert ice.floes.is_hidden() != ice.hazard.broken(seconds)
        if not gust.hazard.warning(seconds):
            assert (gust.socks[0].get_p() > -15) == (gust.hazard.blowing(seconds) == 1)
