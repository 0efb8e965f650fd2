import numpy as np
import pytest

from game.modes import RaceSetup, Session
from game.sim import FULL


def shown(ride, name):
    return int((ride.studio.changed_by(ride.part(name)) > 8).sum())


def test_a_moving_sled_leaves_spray_and_marks_that_die_away(ride):
    ride.start(20)
    ride.run(40)
    assert shown(ride, "trails") > 200
    assert shown(ride, "ski marks") > 1000
    ride.start(ride.player.body.distance, speed=0)
    for _ in range(150):
        ride.step(throttle=False)
        ride.start(ride.player.body.distance, speed=0)
    assert shown(ride, "trails") == 0
    assert shown(ride, "ski marks") == 0


def test_a_pickup_vanishes_once_taken(ride):
    ride.start(193)
    ride.step()
    assert shown(ride, "cane") > 100
    ride.until("pickup")
    assert shown(ride, "cane") == 0
    assert shown(ride, "halos") == 0


def test_presents_burst_and_fly(ride):
    present = ride.part("present")
    home = present.get_pos()
    ride.start(240)
    ride.step()
    assert shown(ride, "bursts") == 0
    ride.until("obstacle")
    ride.run(12)
    assert shown(ride, "bursts") > 300
    assert (present.get_pos() - home).length() > 2


def test_steam_rises_from_an_overheated_engine(ride):
    def above_the_hood():
        row = int(ride.studio.pixel_of((ride.player.body.x, ride.player.body.y, ride.player.body.z + 1.5))[0])
        return (ride.studio.changed_by(ride.part("trails"))[:row] > 8).sum()

    ride.start(10, speed=10)
    ride.run(30)
    assert above_the_hood() == 0
    ride.player.engine.heat = ride.race.tuning.heat.limit - 1
    ride.until("overheat", turbo=True)
    ride.run(40)
    assert above_the_hood() > 200


def test_the_rail_throws_sparks(ride):
    ride.start(20)
    ride.until("rail", steer=-FULL)
    ride.run(8, steer=-FULL)
    assert shown(ride, "bursts") > 30


def test_a_charging_rival_shows_a_red_alert(make_ride):
    ride = make_ride(riders=2, rivals=("mad",))
    rival = ride.race.riders[1]
    ride.start(50)
    ride.session.place(rival, 46)

    def red_above_it():
        ride.actors.after_tick(ride.session.snapshot())
        ride.draw()
        row, column = ride.studio.pixel_of((rival.body.x, rival.body.y, rival.body.z + 3)).astype(int)
        patch = ride.studio.picture()[row - 10 : row + 10, column - 20 : column + 20]
        return np.all([patch[..., 0] > 200, patch[..., 1] < 70], axis=0).sum()

    assert red_above_it() == 0
    rival.attack.charging = True
    assert red_above_it() > 150


@pytest.mark.parametrize("night", [0.0, 1.0])
def test_headlamps_light_the_snow_only_at_night(studio, make_ride, night):
    studio.scene.set_shader_input("night", night)
    ride = make_ride()
    ride.start(50)
    ride.step()
    row, column = ride.studio.pixel_of(ride.race.track.point(ride.player.body.distance + 4, 0)).astype(int)
    assert ride.studio.changed_by(ride.part("shadows"))[row, column] == pytest.approx(60 * night, abs=35 * night)


@pytest.mark.parametrize(("item", "model"), [("bauble", "bauble"), ("ice", "ice-patch")])
def test_an_item_is_drawn_for_as_long_as_it_lasts(ride, item, model):
    ride.start(150)
    ride.player.item = item
    ride.run(8, item=1)
    assert shown(ride, model) > 200
    ride.race.items.clear()
    ride.step()
    assert ride.part(model).is_empty()


def test_a_ghost_is_see_through(ride, slope):
    ride.start(50)
    ride.step()
    recorded = Session(RaceSetup(slope, riders=1))
    recorded.place(recorded.player, 55)
    ride.actors.show_ghost(recorded.snapshot().players[0])
    ride.draw()
    ghost = ride.actors.ghost
    see_through = ride.studio.changed_by(ghost.node)
    assert (see_through > 8).sum() > 2000
    ghost._racer.puppet.fade(1.0)
    solid = ride.studio.changed_by(ghost.node)
    assert 100 < np.median(see_through[see_through > 8]) < 0.75 * np.median(solid[solid > 8])
    ride.draw()
    with_it = ride.studio.picture()
    ride.actors.show_ghost(None)
    assert (np.abs(ride.studio.picture() - with_it).max(axis=2) == see_through).all()


def test_a_rival_in_front_of_the_lens_does_not_hide_the_player(make_ride):
    ride = make_ride(riders=2)
    ride.start(50)
    ride.session.place(ride.race.riders[1], 45)
    ride.studio.aim((ride.player.body.x, ride.player.body.y, ride.player.body.z + 1), (0, -7.5, 1.6))
    ride.actors.draw(ride.poses(), 1.0)
    assert not ride.studio.changed_by(ride.actors.racers[1].node).any()
