from itertools import combinations

import pytest

from game.modes import RaceSetup, Session
from game.track import DEFAULT_TRACK, load_track
from game.ui.hud import HudStyle
from game.ui.hud.callouts import callout_for
from tests.racing import BIG_RAMP, Ride, make_event, make_track
from tests.ui.live_hud import LiveHud

MAGENTA = (1.0, 0.0, 1.0, 1.0)
KEYS = [[(["X", "Space"], "Throttle"), (["Z"], "Turbo"), (["C"], "Brake")], [(["↑", "↓"], "Steer")]]


@pytest.fixture(scope="module")
def track():
    return load_track(DEFAULT_TRACK)


@pytest.fixture
def session(track):
    return Session(RaceSetup(track, player="expert"))


@pytest.fixture
def hud(canvas, session):
    colours = [MAGENTA] + [(0.0, 0.0, 1.0, 1.0)] * 5
    hud = LiveHud(
        canvas.root,
        session,
        0,
        colours=colours,
        screen_position=lambda rider: (-3.0 * (rider == 1), 0.0),
        style=HudStyle(),
    )
    hud.fit(0, 0, canvas.width, canvas.height)
    return hud


def heat_bar_row(hud, pixels, rider, heat):
    rider.engine.heat = heat
    hud.update(5.0)
    return pixels()[38, 790:1078]


def test_the_heat_bar_fills_from_green_to_red_and_marks_7000(hud, pixels, session):
    for heat in (3000, 9000):
        row = heat_bar_row(hud, pixels, session.player, heat)
        lit = (row[:, :2].max(axis=1) > 150) & (row[:, 2] < 200)
        assert lit.nonzero()[0].max() == pytest.approx(len(row) * heat / 12000, abs=3)
    assert row[len(row) * 7000 // 12000].min() > 240
    session.player.engine.overheated = True
    row = heat_bar_row(hud, pixels, session.player, 12000)
    assert row[18][1] > 2 * row[18][0] and row[-18][0] > 2 * row[-18][1]


@pytest.mark.parametrize(("heat", "pulses"), [(8000, False), (11000, True)])
def test_the_heat_bar_pulses_before_it_blows(hud, pixels, session, heat, pulses):
    heat_bar_row(hud, pixels, session.player, heat)
    before = pixels()
    hud.update(0.1)
    assert (pixels() != before).any() == pulses


def test_the_players_dot_moves_round_the_map(hud, pixels, session, track):
    def dot(distance):
        session.place(session.player, distance)
        hud.update(0.0)
        rows, columns = (pixels() == (255, 0, 255)).all(axis=2).nonzero()
        return complex(columns.mean(), rows.mean())

    assert abs(dot(0) - dot(track.length / 2)) > 40
    assert abs(dot(0) - dot(track.length)) < 1


def test_only_a_charge_from_out_of_sight_is_signed_and_on_its_own_side(hud, pixels, session):
    def signs(charging):
        for rider in session.race.riders:
            rider.attack.charging = rider.id == charging
        hud.update(0.0)
        middle = pixels()[330:390]
        return middle[:, :200].any(), middle[:, 200:].any()

    assert [signs(1), signs(2), signs(None)] == [(True, False), (False, False), (False, False)]


def test_riding_the_wrong_way_is_announced(hud, pixels, session):
    for wrong_way in (True, False):
        session.player.watch.wrong_way = wrong_way
        hud.update(0.0)
        assert pixels()[400:440, 500:780].any() == wrong_way


@pytest.mark.parametrize("size", [(1024, 768), (1280, 720), (3840, 2160), (5120, 1440), (720, 1280)])
def test_nothing_is_cut_off_or_overlaps(canvas, hud, session, size):
    canvas.fit(*size)
    hud.fit(0, 0, canvas.width, canvas.height)
    hud.show_grid_keys(KEYS)
    session.player.progress.lap_times = [50.0, 48.0]
    hud.hear([make_event(0, -1, "light", {"light": "ready"})])
    hud.update(1.0)
    parts = [part for pin in hud.layout.root.children for part in pin.children]
    boxes = [box for part in parts if not part.is_hidden() and (box := part.get_tight_bounds(canvas.root))]
    assert len(boxes) >= 7
    for low, high in boxes:
        assert max(-low.x, high.x) <= canvas.width / 2 and max(-low.z, high.z) <= canvas.height / 2
    for (low, high), (other_low, other_high) in combinations(boxes, 2):
        assert min(high.x, other_high.x) <= max(low.x, other_low.x) or min(high.z, other_high.z) <= max(
            low.z, other_low.z
        )


@pytest.mark.parametrize(
    ("rider", "kind", "data", "words"),
    [
        (0, "landing", {"result": "clean"}, "Clean landing"),
        (0, "landing", {"result": "rough"}, "Rough landing"),
        (0, "wipeout", {"direction": "forward"}, "too low"),
        (0, "wipeout", {"direction": "backward"}, "too high"),
        (0, "trick", {"name": "star-jump"}, "Star Jump"),
        (0, "takeoff-boost", {"gain": 5.0}, "+18 km/h"),
        (0, "pickup", {"kind": "cane", "index": 0}, "Candy cane"),
        (0, "pickup", {"kind": "wreath", "index": 0}, "Wreath"),
        (0, "overheat", {}, "Overheated"),
        (0, "pickup", {"kind": "gift", "index": 0, "item": "bauble"}, "Red bauble"),
        (0, "item", {"item": "star", "backward": False}, "Invincible"),
        (0, "struck", {"by": "ice", "other": 2}, "ice patch"),
        (2, "struck", {"by": "bauble", "other": 0}, "Direct hit"),
        (0, "struck", {"by": "star", "other": 2}, "'s star"),
        (2, "ram", {"other": 0}, "Rammed by"),
    ],
)
def test_each_rule_is_called_out_to_its_own_rider_alone(session, rider, kind, data, words):
    event = make_event(0, rider, kind, data)
    callout = callout_for(event, session.snapshot(), 0, False, HudStyle())
    assert words in f"{callout.headline} {callout.reason}"
    assert callout_for(event, session.snapshot(), 1, False, HudStyle()) is None


def test_a_wipeout_in_mid_trick_blames_the_trick(session):
    event = make_event(0, 0, "wipeout", {"direction": "forward"})
    assert "trick" in callout_for(event, session.snapshot(), 0, True, HudStyle()).reason


def test_hitting_a_log_is_not_praised_as_a_clean_landing_but_the_next_jump_is(canvas):
    features = {"obstacles": [{"kind": "log", "at": 40}], "ramps": [BIG_RAMP | {"at": 150}]}
    ride = Ride(make_track([(0, 0, 40), (0, 400, 0)], shape="point-to-point", **features), (10, 0, 22))
    hud = LiveHud(canvas.root, ride.session, 0, colours=[MAGENTA], screen_position=lambda _: (0, 0), style=HudStyle())
    said = []
    hud._callouts.add = lambda callout: said.append(callout.headline)
    while ride.rider.body.distance < 230:
        ride.events.clear()
        ride.step(throttle=True)
        hud.hear(ride.events)
        said += ["(landed)" for _ in ride.seen("landing")]
    hud.destroy()
    assert said == ["Log!", "(landed)", "Clean landing!", "(landed)"]


def test_a_callout_shows_and_then_leaves(hud, pixels):
    hud.hear([make_event(0, 0, "overheat", {})])
    for seconds, showing in ((0.5, True), (3.0, False)):
        hud.update(seconds)
        assert pixels()[540:640, 440:840].any() == showing
