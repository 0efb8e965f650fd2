"""What each mode adds to the HUD, and the player's settings."""

from itertools import combinations

import pytest

from game.career.chase import Chase
from game.modes import RaceSetup, Session
from game.ui.hud import HudStyle
from tests.courses import plain
from tests.racing import TUNING, make_event
from tests.ui.live_hud import LiveHud

GHOST_SPLITS = [10.0 * gate for gate in range(1, 13)]


@pytest.fixture(scope="module")
def track():
    return plain("triangle")


@pytest.fixture
def hud_for(canvas, track):
    def build(mode, style=HudStyle(), **options):  # noqa: B008
        riders = 12 if mode == "stampede" else None
        session = Session(RaceSetup(track, mode=mode, riders=riders, **options))
        race = session.race
        colours = [(1.0, 0.0, 1.0, 1.0)] * len(race.riders)
        hud = LiveHud(
            canvas.root,
            session,
            0,
            colours=colours,
            screen_position=lambda _: (0, 0),
            style=style,
            mode=mode,
            chase=Chase("Pip", GHOST_SPLITS),
        )
        hud.show_keys("R", "B", "←")
        hud.fit(0, 0, canvas.width, canvas.height)
        return hud, race.riders[0]

    return build


def test_the_tally_shows_the_fewest_symbols_and_the_cut_counts_places(hud_for, written):
    hud, rider = hud_for("stampede")
    written.clear()
    rider.progress.hits, rider.progress.place = 77, 9
    hud.update(0.1)
    assert "77" in written and "3 to the top 6" in written
    assert [written.count(worth) for worth in ("50", "10", "5")] == [1, 2, 1]
    rider.progress.place = 6
    hud.update(0.1)
    assert "In the top 6" in written


def test_a_hit_shows_its_points_and_the_score_counts_up_to_them(hud_for, written):
    hud, rider = hud_for("stampede")
    hud.update(0.1)
    assert {"0", "×1"} <= set(written)
    rider.progress.hits, rider.progress.combo, rider.progress.combo_points = 1, 6, 1000
    hud.hear([make_event(0, 0, "hit", {"other": 3})])
    hud.update(0.1)
    assert {"+1,200", "×6"} <= set(written) and "1,200" not in written
    hud.update(2.0)
    assert "1,200" in written


def test_the_combos_fuse_burns_down(hud_for, pixels):
    hud, rider = hud_for("stampede")

    def length(share):
        rider.progress.combo_ticks = round(share * TUNING.stampede.combo_ticks)
        hud.update(0.0)
        return (pixels()[720 - 216, :220, 0] > 200).sum()

    assert length(1) == pytest.approx(2 * length(0.5), abs=4) and length(1) > 150 and length(0) == 0


def test_a_split_is_set_against_the_ghosts_at_the_same_gate(hud_for, written):
    hud, rider = hud_for("trial")
    rider.progress.gates = 2
    hud.hear([make_event(0, 0, "split", {"gate": 2, "time": 19.25})])
    assert written[-1] == "–0.75 ahead" and "Pip" in written
    rider.progress.gates, rider.progress.lap_times = 8, [39.0, 42.5]
    hud.hear([make_event(0, 0, "lap", {"lap": 2, "time": 42.5})])
    assert "+1.50 behind" in written


def test_the_held_item_shows_its_key_and_a_near_bauble_is_warned_of(hud_for, written, pixels):
    hud, rider = hud_for("race", items=True)
    written.clear()
    rider.item = "bauble"
    hud.update(0.1)
    assert {"B", "Throw", "Behind"} <= set(written)
    for threat, warned in ((None, False), (400.0, False), (30.0, True)):
        rider.threat = threat
        hud.update(0.1)
        assert pixels()[130:180, 500:780].any() == warned
    assert "30 m" in written


def test_a_wipeout_by_a_bauble_is_not_blamed_on_the_landing(hud_for, written):
    hud, _ = hud_for("race", items=True)
    hud.hear(
        [
            make_event(0, 0, "struck", {"by": "bauble", "other": 2}),
            make_event(0, 0, "wipeout", {"direction": "forward"}),
        ]
    )
    assert "Baubled!" in written and "Wipeout!" not in written


@pytest.mark.parametrize(("units", "reading"), [("km/h", "90"), ("mph", "56")])
def test_the_speedometer_reads_in_the_players_units(hud_for, written, units, reading):
    hud, rider = hud_for("race", HudStyle(units=units))
    rider.body.speed = 25.0
    hud.update(5.0)
    assert units in written and reading in written


def test_a_calm_hud_holds_its_warnings_still(hud_for, pixels):
    hud, rider = hud_for("race", HudStyle(calm=True), items=True)
    rider.engine.heat, rider.threat, rider.watch.wrong_way = 11000, 20.0, True
    hud.update(5.0)
    before = pixels()
    hud.update(0.1)
    assert (pixels() == before).all()


def test_the_colour_blind_heat_bar_has_no_green(hud_for, pixels):
    hud, rider = hud_for("race", HudStyle(colour_blind=True))
    rider.engine.heat = 9000
    hud.update(5.0)
    red, green, blue = pixels()[38, 790:1078].T
    assert green.max() > 200 and not ((green > red + 30) & (green > blue + 30)).any()


@pytest.mark.parametrize("mode", ["race", "trial", "duel", "stampede"])
def test_at_its_fullest_it_fits_any_pane_at_any_scale_without_overlap(canvas, hud_for, mode):
    hud, rider = hud_for(mode, HudStyle(scale=1.3), items=mode != "trial")
    rider.item, rider.threat, rider.progress.hits, rider.progress.gates, rider.progress.lap_times = (
        "bauble",
        20.0,
        149,
        2,
        [50.0, 48.0, 49.0],
    )
    for width, height in ((960, 720), (480, 360), (1280, 360), (2560, 720)):
        hud.hear([make_event(0, 0, "split", {"gate": 2, "time": 19.25})])
        hud.fit(0, 0, width, height)
        hud.update(1.0)
        parts = [part for pin in hud.layout.root.children for part in pin.children if not part.is_hidden()]
        boxes = [box for part in parts if (box := part.get_tight_bounds(canvas.root))]
        assert len(boxes) >= 6
        for low, high in boxes:
            assert max(-low.x, high.x) <= width / 2 and max(-low.z, high.z) <= height / 2
        for (low, high), (other_low, other_high) in combinations(boxes, 2):
            apart = [min(high[axis], other_high[axis]) <= max(low[axis], other_low[axis]) for axis in (0, 2)]
            assert any(apart), (width, height, low, high, other_low, other_high)
