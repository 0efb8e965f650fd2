import math
from itertools import combinations

import pytest

from game.ai.airmanship import lean_to
from game.modes import RaceSetup, Session
from game.sim.controls import MOVES
from game.sim.events import DidTrick, Landed, TookOff
from game.track import DEFAULT_TRACK, load_track
from game.ui.canvas import Layout
from game.ui.hud import Hud, HudStyle
from game.ui.hud.callouts import Callout, Callouts
from game.ui.hud.commentary import Commentary, LeadUp, callout_for
from game.ui.palette import GOLD
from tests.moments import altered
from tests.racing import BIG_RAMP, Ride, make_event, make_track, straight
from tests.ui.live_hud import LiveHud

MAGENTA = (1.0, 0.0, 1.0, 1.0)
KEYS = [(["X", "Space"], "Throttle"), (["Z"], "Turbo"), (["C"], "Brake"), (["↑", "↓"], "Steer")]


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


def test_only_an_attack_from_out_of_sight_is_signed_on_its_own_side_and_mad_looks_unlike_angry(hud, pixels, session):
    def middle(attacker, move):
        hud.after_tick(altered(session.snapshot(), attacker, move=move))
        Hud.update(hud, 0.0)
        return pixels()[330:390]

    signs = {move: middle(1, move) for move in MOVES}
    assert all(sign[:, :200].any() and not sign[:, 200:].any() for sign in signs.values())
    assert not middle(2, "charge").any() and not middle(1, None).any()
    for mad, angry in (("wind-up", "stalk"), ("charge", "swipe")):  # in outline, so whatever the colours
        assert (signs[mad].any(axis=2) != signs[angry].any(axis=2)).sum() > 200


def test_riding_the_wrong_way_is_announced(hud, pixels, session):
    for wrong_way in (True, False):
        session.player.watch.wrong_way = wrong_way
        hud.update(0.0)
        assert pixels()[400:440, 500:780].any() == wrong_way


@pytest.mark.parametrize("size", [(1024, 768), (1280, 720), (3840, 2160), (5120, 1440), (720, 1280)])
@pytest.mark.parametrize("on_the_grid", [True, False])
def test_nothing_is_cut_off_or_overlaps(canvas, hud, session, size, on_the_grid):
    canvas.fit(*size)
    hud.fit(0, 0, canvas.width, canvas.height)
    if on_the_grid:
        hud.show_grid_keys(KEYS)
    else:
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
        (0, "landing", {"result": "clean", "perfect": True, "chain": 1, "burst": 2.5}, "Perfect! +9 km/h"),
        (0, "landing", {"result": "clean", "perfect": True, "chain": 3, "burst": 5.0}, "Perfect ×3! +18 km/h"),
        (0, "slide", {"seconds": 0.7, "burst": 2.5}, "Powerslide! +9 km/h"),
        (0, "slide", {"seconds": 5.0, "burst": 5.0}, "Super slide! +18 km/h"),
        (0, "dodge", {"other": 2}, "Dodged"),
        (0, "hit", {"other": 2}, "Biff"),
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
    callout = callout_for(event, session.snapshot(), 0, LeadUp(), HudStyle())
    assert words in f"{callout.headline} {callout.reason}"
    assert callout_for(event, session.snapshot(), 1, LeadUp(), HudStyle()) is None


def test_a_wipeout_in_mid_trick_blames_the_trick(session):
    event = make_event(0, 0, "wipeout", {"direction": "forward"})
    assert "trick" in callout_for(event, session.snapshot(), 0, LeadUp(mid_trick=True), HudStyle()).reason


def said_during(ride, pupil, until):
    commentary, said = Commentary(ride.session.snapshot().riders[0], HudStyle()), []
    while ride.rider.body.distance < until:
        ride.step(throttle=True, **pupil(ride.rider))
        said += commentary.after_tick(ride.session.snapshot())
    return said


def test_hitting_a_log_is_not_judged_as_a_landing_but_the_next_jump_is():
    features = {"obstacles": [{"kind": "log", "at": 40}], "ramps": [BIG_RAMP | {"at": 150}]}
    ride = Ride(make_track([(0, 0, 40), (0, 400, 0)], shape="point-to-point", **features), (10, 0, 22))
    log, landing = said_during(ride, lambda _: {}, 230)
    assert len(ride.seen("landing")) == 2
    assert log.headline == "Log!" and "landing" in landing.headline


@pytest.mark.parametrize(("pitch", "reason"), [(0.3, "The nose was high"), (-0.3, "The nose was low")])
def test_a_landing_that_is_not_perfect_says_which_way_it_was_off(pitch, reason):
    ride = Ride(straight(ramps=[BIG_RAMP]), (80, 0, 22))
    [landing] = said_during(ride, lambda rider: {"lean": lean_to(ride.race, rider, pitch, 3) * rider.airborne}, 190)
    assert landing.reason == reason


def test_a_perfect_landing_credits_the_tricks_of_that_jump_alone(session):
    race = session.snapshot()
    commentary = Commentary(race.riders[0], HudStyle())

    def jump(tricks):
        perfect = Landed(0, 0, "clean", True, 1, 5.0)
        for event in (TookOff(0, 0, 1.5), *[DidTrick(0, 0, "salute")] * tricks, perfect):
            said = commentary.after_tick(altered(race, 0, [event]))
        return said[0].reason

    assert [jump(2), jump(1), jump(0)] == ["+18 km/h with 2 tricks", "+18 km/h with a trick", "+18 km/h"]


@pytest.mark.parametrize("across", [-0.45, 0.0], ids=["side", "chase"])
def test_one_callout_shows_near_the_rider_clear_of_the_way_ahead_and_then_leaves(canvas, pixels, across):
    layout = Layout(canvas.root, 1280)
    layout.resize(1280, 720)
    callouts = Callouts(layout)

    def shown(seconds, *added):
        for callout in added:
            callouts.add(callout)
        callouts.update(seconds, across, -0.3, close_up=False)
        return pixels()

    perfect, cane = Callout("Perfect!", "+9 km/h", GOLD), Callout("Candy cane!", "No heat", GOLD, minor=True)
    alone = shown(0.3, perfect)
    rows, columns = alone.any(axis=2).nonzero()
    assert math.dist((columns.mean(), rows.mean()), (640 + 640 * across, 252)) < 250
    assert rows.min() > 330 and columns.max() < 580
    assert (shown(0.0, cane) == alone).all()
    assert (shown(0.3, Callout("Overheated!", "Let go of turbo", GOLD), perfect) == alone).all()
    shown(0.6)
    assert (shown(0.3, cane) != alone).any()
    assert not shown(3.0).any()
