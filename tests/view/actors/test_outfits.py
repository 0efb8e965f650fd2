import numpy as np
import pytest
from msgspec.structs import replace

from game.career.prizes import PRIZES
from game.modes import RaceSetup
from game.modes.profile import Profile
from game.modes.wardrobe import HATS, PAINTS, TRAILS
from game.replay import Playback, RecordedSession, load_replay, save_replay
from game.screens.career.prize_page import thumbnail_file
from game.sim import TICK
from game.sim.rider import Outfit
from game.view.actors import Figure
from game.view.actors.hats import STIFF_HATS
from game.view.effects.places import Moving
from game.view.effects.wakes import CRUISING, RESTING, RUSHING, Wake

BLUE = (0.1, 0.3, 1.0)
AHEAD = 22.0  # metres, after a second


def portrait(studio, name="", **worn):
    figure = Figure(studio.scene, "sled", "player", BLUE, name, Outfit(**worn))
    studio.aim((0, 0, 1.2), (8, 3, 2))
    picture = studio.picture()
    figure.node.remove_node()
    return picture


def changed(one, other):
    return np.abs(one - other).max(axis=2) > 20


def test_each_hat_takes_the_santa_hats_place_and_changes_nothing_lower_down(studio):
    assert list(STIFF_HATS) == list(HATS)[1:]
    usual = portrait(studio)
    chin = round(studio.pixel_of((0, -0.4, 1.1))[0])
    for hat in STIFF_HATS:
        change = changed(portrait(studio, hat=hat), usual)
        assert change[:chin].sum() > 1500 and not change[chin:].any(), hat


def test_each_paint_covers_the_bodywork_alone_and_lets_the_colour_show(studio):
    def blue(picture):
        return picture[..., 2] > picture[..., 0] + 120

    usual = portrait(studio)
    hood = round(studio.pixel_of((0, 0.2, 0.9))[1])
    row, column = studio.pixel_of((0.2, -0.35, 1.1)).astype(int)
    shirt = np.s_[: row + 8, column - 10 : column + 20]
    assert blue(usual)[shirt].sum() > 100
    for paint in list(PAINTS)[1:]:
        picture = portrait(studio, paint=paint)
        assert changed(picture, usual).sum() > 1000 and not changed(picture, usual)[shirt].any(), paint
        assert blue(picture)[:, hood:].sum() > 0.1 * blue(usual)[:, hood:].sum(), paint


def test_unknown_names_give_the_usual_things_and_a_members_name_none_of_theirs(studio):
    assert not changed(portrait(studio, "Fizz", hat="../sled", paint="tartan"), portrait(studio)).any()


def trail_pixels(studio, trail, pace, calm=False):
    wake = Wake(studio.scene, trail, 0, calm)
    for tick in range(62):
        wake.after_tick(tick, Moving(y=tick * TICK * AHEAD, vy=AHEAD), pace)
    wake.node.set_shader_input("effect_time", 1.0)
    wake.draw(1.0)
    drawn = (studio.picture() < 235).any(axis=2)
    wake.node.remove_node()
    return drawn


@pytest.mark.parametrize("trail", list(TRAILS)[1:])
def test_a_trail_needs_speed_grows_on_turbo_unless_calm_and_leaves_the_elf_in_sight(studio, trail):
    studio.aim((0, AHEAD - 3, 0.8), (14, -3, 4))
    resting, cruising, rushing = (trail_pixels(studio, trail, pace).sum() for pace in (RESTING, CRUISING, RUSHING))
    assert resting == 0 and 1000 < cruising < 0.85 * rushing
    assert trail_pixels(studio, trail, RUSHING, calm=True).sum() < 0.85 * rushing
    studio.aim((0, AHEAD, 0.8), (0, -6.5, 2.3))
    row, column = studio.pixel_of((0, AHEAD - 0.4, 1.1)).astype(int)
    assert trail_pixels(studio, trail, RUSHING)[:row, column - 40 : column + 40].mean() < 0.02


def test_a_race_shows_a_players_outfit_and_spends_nothing_on_a_plain_one(make_ride):
    plain = make_ride(profiles=(Profile(outfit=Outfit(trail="comet")),))
    assert plain.part("wake").is_empty() and plain.racer.node.get_shader() is None
    plain.actors.destroy()
    dressed = make_ride(profiles=(Profile(outfit=Outfit("Plum", "tree", "flames", "embers")),))
    dressed.start(20)
    dressed.run(30)
    assert (dressed.studio.changed_by(dressed.part("wake")) > 20).sum() > 200
    assert dressed.racer.node.get_shader() is not None and dressed.racer.puppet.headroom > 0


def test_a_replay_keeps_the_outfit(slope, tmp_path):
    outfit = Outfit("Mint", "crown", "gold", "aurora")
    session = RecordedSession(RaceSetup(slope, riders=2, profiles=(Profile(outfit=outfit),)))
    for _ in range(12):
        session.step()
    save_replay(session.replay(), tmp_path / "dressed")
    riders = Playback(load_replay(tmp_path / "dressed"), slope).snapshot().riders
    assert [rider.outfit for rider in riders] == [outfit, Outfit()]


def test_a_ghost_does_its_tricks_and_is_made_anew_for_another_rider(ride):
    ride.start(20)
    ride.step()
    rider = ride.racer.rider
    ride.actors.show_ghost(replace(rider, airborne=True, trick="spin", trick_progress=0.5))
    ride.draw()
    first = ride.actors.ghost
    assert first.node.get_h() - ride.racer.node.get_h() == pytest.approx(180, abs=1)
    ride.actors.show_ghost(replace(rider, vehicle="bike"))
    assert ride.actors.ghost is not first and first.node.is_empty()


def test_the_shelf_has_a_picture_of_every_prize():
    assert [prize.key for prize in PRIZES if prize.kind != "cup" and not thumbnail_file(prize).is_file()] == []
