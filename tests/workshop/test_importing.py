import numpy as np
import pytest
import shapely

from game.errors import UserError
from game.track import Track
from game.workshop.check import check
from game.workshop.importing import import_outline
from game.workshop.overlaps import overlaps
from game.workshop.trial_race import full_check
from tests.workshop.shapes import BOOT, HAIRPINS, as_csv, as_gpx, eight, jittered, sampled

ROAD = [(0, 0), (200, 30), (300, 150), (500, 170)]


@pytest.fixture
def imported(saved):
    def run(text, name="mine.csv", **options):
        furnishings, notes = import_outline(saved(name, text), **options)
        track = Track(next(furnishings), "mine")
        assert check(track.spec, track) == []
        assert track.ramps and len(track.decisions) > track.length / 250
        return track, " ".join(notes)

    return run


def unlikeness(track, corners):
    """The furthest that one strays from the other, as a share of its breadth, when both are the same size."""
    plans = (
        track.line.points[(track.line.distances >= 0) & (track.line.distances <= track.length), :2],
        sampled(corners),
    )
    lines = [shapely.LineString((plan - plan.min(axis=0)) / np.ptp(plan, axis=0).max()) for plan in plans]
    return lines[0].hausdorff_distance(lines[1])


def test_hairpins_are_eased_and_close_stretches_parted_and_rivals_get_round(imported):
    track, notes = imported(as_csv(sampled(HAIRPINS)))
    assert track.closed and track.length == pytest.approx(2400, rel=0.02)
    assert unlikeness(track, HAIRPINS) < 0.08
    assert np.abs(track.line.curvature).max() < 1 / 13
    assert "Eased" in notes and "Parted" in notes
    assert [problem for problem in full_check(track.spec) if problem.severity == "error"] == []


def test_outlines_get_different_themes_from_the_usual_seed(saved):
    outlines = (saved("mine.csv", as_csv(np.array(BOOT) * (1, tall))) for tall in (0.8, 1.0, 1.2, 1.4))
    assert len({next(import_outline(outline, 450).furnishings).theme for outline in outlines}) > 1


def test_a_crossing_is_bridged(imported):
    flat = [point[:2] for point in eight(rise=0)]
    track, notes = imported(as_csv(sampled([*flat, flat[0]])))
    assert [meeting.headroom >= 7 for meeting in overlaps(track)] == [True]
    assert "Bridged 1 crossing." in notes


def test_a_road_driven_out_and_back_becomes_a_circuit_with_no_crossing(imported):
    track, _ = imported(as_gpx(jittered(sampled(ROAD + ROAD[-2::-1], 10), 1.5)), "mine.gpx")
    assert track.closed and overlaps(track) == []


def test_an_open_route_is_point_to_point_unless_told_otherwise(imported):
    track, notes = imported(as_csv(sampled(BOOT[:-2])), length=800)
    assert not track.closed and "point-to-point" in notes
    assert track.length == pytest.approx(800, rel=0.02)
    assert imported(as_csv(sampled(BOOT[:-2])), closed=True)[0].closed


def test_a_walk_with_jitter_stops_repeats_and_strays_keeps_its_shape_and_length(imported):
    walk = jittered(sampled(BOOT, 1.0), 3)
    walk[300] += (4000, -900)
    walk[600:602] = (-9e5, 9e5), (-9e5 + 5, 9e5)
    stop = jittered(np.tile(walk[450], (300, 1)), 4)
    first_fix = [(5e5, -6e6)]
    track, notes = imported(as_gpx([*first_fix, *walk[:450], *stop], np.repeat(walk[460:], 2, axis=0)), "mine.gpx")
    assert track.title == "Pôle Nord" and "Left out 4 stray points." in notes
    assert track.closed and track.length == pytest.approx(1164, rel=0.1)
    assert unlikeness(track, BOOT) < 0.06


def test_one_lap_is_kept_of_many(imported):
    track, notes = imported(as_gpx(jittered(sampled([(-150, -120), *BOOT * 80], 12), 1)), "mine.gpx")
    assert "Kept lap 1 of 80" in notes and unlikeness(track, BOOT) < 0.06


def test_another_lap_can_be_picked(saved, imported):
    short_cut = [*BOOT[:3], *BOOT[4:]]
    laps = as_gpx(jittered(sampled([*BOOT, *BOOT[1:], *short_cut[1:], *BOOT[1:3]], 8), 1))
    for lap, driven, other in ((2, BOOT, short_cut), (3, short_cut, BOOT)):
        track, notes = imported(laps, "mine.gpx", lap=lap)
        assert f"Kept lap {lap} of 3" in notes and track.closed
        assert unlikeness(track, driven) < 0.06 < unlikeness(track, other)
    with pytest.raises(UserError, match="--lap is 4, but the outline has only 3 whole laps"):
        import_outline(saved("mine.gpx", laps), lap=4)


@pytest.mark.parametrize("scale", [1e-5, 1e4])
def test_any_scale_gives_the_length_asked_for(imported, scale):
    track, _ = imported(as_csv(np.array(BOOT) * scale), length=900)
    assert track.length == pytest.approx(900, rel=0.02) and unlikeness(track, BOOT) < 0.06


def test_widths_and_heights_are_kept_within_what_can_be_raced(imported):
    plan = sampled([(0, 0), (1000, 0)])
    track, notes = imported(as_csv([(x, y, 6 + x / 30, x / 2) for x, y in plan], "x,y,width,elevation"))
    assert [2 * track.half_width(at) for at in (50, 950)] == pytest.approx([12, 30], abs=0.1)
    assert 5 < track.point(1000, 0)[2] - track.point(0, 0)[2] < 20 and "Lowered the finish" in notes


def test_what_has_no_room_says_where_and_why_or_is_given_more(saved, imported):
    turns = np.linspace(0, 2 * np.pi, 300)
    spiral = as_csv(np.column_stack([np.cos(3 * turns), np.sin(3 * turns)]) * (15 + 15 * turns)[:, None] * 1.6)
    with pytest.raises(
        UserError, match=r"mine\.csv: line [23] \(24.*\), 0% of the way along: there is no room.*--length"
    ):
        import_outline(saved("mine.csv", spiral), length=1500)
    assert imported(spiral)[0].length > 2500


def test_a_scribble_and_an_absurd_length_are_refused(saved):
    scribble = saved("mine.csv", as_csv(np.random.default_rng(1).uniform(0, 500, (50, 2))))
    with pytest.raises(UserError, match=r"line \d+ .* it crosses itself here and \d+ more times"):
        import_outline(scribble)
    for length in (float("nan"), -5, 1e9):
        with pytest.raises(UserError, match="--length must be from 400 to 15000"):
            import_outline(scribble, length)
