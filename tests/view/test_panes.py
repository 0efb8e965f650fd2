import numpy as np
import pytest

from game.sim.events import event_name
from game.view.pane import LAYOUTS
from game.view.poses import Pose


@pytest.mark.parametrize("areas", LAYOUTS.values())
def test_panes_fill_the_window_without_overlap(areas):
    covered = np.zeros((2, 2))
    for left, right, bottom, top in (np.array(areas) * 2).astype(int):
        covered[bottom:top, left:right] += 1
    assert (covered == 1).all()


def middle_of(pixels):
    rows, columns = np.nonzero(pixels)
    return np.array([2 * columns.mean() / pixels.shape[1] - 1, 1 - 2 * rows.mean() / pixels.shape[0]])


def test_each_pane_shows_its_own_rider_where_it_says(show):
    split = show(guests=("bike",), riders=2, view={"follow": (0, 1)})
    split.run(200)
    split.session.place(split.race.riders[1], 400)
    split.snap()
    split.view.panes[1].camera_mode = "chase"
    split.run(60)
    for number, racer in enumerate(split.view.actors.racers):
        halves = np.split(split.changed_by(racer.node), 2)
        assert not halves[1 - number].any()
        assert middle_of(halves[number]) == pytest.approx(split.view.panes[number].screen_position(number), abs=0.15)
    assert split.view.panes[0].screen_position(0)[0] < -0.3 < split.view.panes[1].screen_position(1)[0]


def test_a_pickup_is_gone_only_from_the_pane_of_the_player_who_took_it(show):
    split = show(guests=("sled",), riders=2, view={"follow": (0, 1), "calm": True})
    taken = split.until(lambda event: event_name(event) == "pickup" and event.kind == "cane")
    cane = split.race.pickups[taken.index]
    for rider in split.race.riders:
        split.session.place(rider, cane.distance - 14, rider.id * 2)
    split.snap()
    halves = np.split(split.changed_by(*split.parts("cane")), 2)
    assert halves[taken.rider].sum() == 0 and halves[1 - taken.rider].sum() > 30


def test_following_another_rider_and_snapping_take_effect_at_once(show):
    watch = show(riders=2)
    watch.run(300)
    watch.session.place(watch.race.riders[1], 500)
    watch.step()
    watch.view.follow(1)
    assert watch.pane.rider.id == 1
    assert watch.pane.screen_position(1) == pytest.approx((-0.47, -0.3), abs=0.15)
    watch.session.place(watch.race.riders[1], 150)
    watch.snap()
    assert middle_of(watch.changed_by(watch.view.actors.racers[1].node)) == pytest.approx((-0.47, -0.3), abs=0.15)


def test_colour_blind_colours_can_be_switched_on_in_a_race(show):
    ride = show()
    ride.run(200)
    ride.snap()
    before, rider = ride.picture(), ride.changed_by(ride.view.actors.racers[0].node)
    ride.view.set_comfort(calm=False, colour_blind=True)
    changed = np.abs(ride.picture() - before).max(axis=2) > 20
    assert changed[rider].mean() > 0.15 and changed[~rider].sum() < 20


def test_a_view_leaves_nothing_in_the_window(offscreen_base, show):
    def in_use():
        return offscreen_base.win.get_num_display_regions(), offscreen_base.graphics_engine.get_num_windows()

    before = in_use()
    split = show(guests=("sled",) * 3, riders=4, view={"follow": range(4), "quality": "high"})
    assert in_use() > before
    split.view.destroy()
    assert in_use() == before


def test_a_rider_who_is_hit_in_the_stampede_tumbles_and_lands_upright(show):
    pack = show(mode="stampede", riders=None)
    victim = pack.view.actors.racers[pack.until(lambda event: event_name(event) == "hit").other]
    uprights = []
    for _ in range(25):
        pack.run(1)
        uprights.append(victim.node.get_quat().get_up().z)
    assert min(uprights) < -0.7
    assert victim.node.get_z() > victim.rider.z + 1.5
    pack.run(35)
    victim.draw(
        Pose(*(getattr(victim.rider, name) for name in Pose._fields)), pack.race.time, 1.0, pack.pane.camera.get_pos()
    )
    assert victim.node.get_quat().get_up().z > 0.7
