"""Files that hold more than one line."""

import json

import numpy as np
import pytest

from game.errors import UserError
from game.workshop.outlines import list_lines, read_outline
from tests.workshop.shapes import BOOT, as_csv, as_gpx, degrees, jittered, sampled

TOP, FOOT = (0, 1200), (0, 0)
RED = [TOP, (200, 1000), (-50, 700), (150, 300), FOOT]
BLUE = [TOP, (-400, 1100), (-150, 800), (-500, 400), (-100, 250), FOOT]
LIFT = [FOOT, TOP]


def length(plan):
    return np.hypot(*np.diff(plan, axis=0).T).sum()


def on_the_hill(plan):
    return np.column_stack([degrees(plan), 1600 + np.array(plan)[:, 1] / 5])


def day(*ways, noise=0.0):
    fixes = on_the_hill(np.vstack([jittered(sampled(way, 6), noise) for way in ways]))
    fixes[:, 2] = jittered(fixes[:, 2], noise)
    return as_csv(fixes, "lon,lat,ele")


def ski_map(*features, heights=False):
    shapes = [
        ({"type": "LineString", "coordinates": (on_the_hill if heights else degrees)(way).tolist()}, tags)
        for way, tags in features
    ]
    return json.dumps({"features": [{"geometry": shape, "properties": tags} for shape, tags in shapes]})


def assert_runs_down(outline, way, within=0.01):
    assert length(outline.plan) == pytest.approx(length(way), rel=within)
    assert outline.plan[0] - outline.plan[-1] == pytest.approx(TOP, abs=5000 * within)


def test_a_ski_day_gives_its_longest_run_and_any_other_by_number(saved):
    path = saved("a.csv", day(LIFT, RED, LIFT, BLUE, LIFT, RED))
    assert_runs_down(outline := read_outline(path), BLUE)
    assert "Took line 4" in outline.notes[-1] and "Left out 5 other lines" in outline.notes[-1]
    assert_runs_down(read_outline(path, line="6"), RED)
    assert ["lift" in row for row in list_lines(path)[1:]] == [True, False] * 3
    assert len(read_outline(path, keep_climbs=True).points) == path.read_text().count("\n") - 1


def test_jitter_a_bend_in_the_lift_and_a_long_drive_there_change_nothing(saved):
    drive = [(-6000, 0), (-3000, -90), FOOT]
    outline = read_outline(saved("a.csv", day(drive, [FOOT, (300, 600), TOP], RED, noise=2)))
    assert_runs_down(outline, RED, within=0.15)
    assert outline.heights[0] - outline.heights[-1] == pytest.approx(240, abs=15)


def test_the_walk_to_the_lift_is_not_joined_to_the_foot_of_the_run(saved):
    assert_runs_down(read_outline(saved("a.csv", day([(-60, 30), (-90, 90), FOOT], LIFT, RED))), RED)


def test_a_circuit_that_winds_up_a_hill_has_no_lift(saved):
    hairpins = [FOOT, *((150 * (-1) ** turn, 100 * turn) for turn in range(1, 12)), TOP]
    outline = read_outline(saved("a.csv", day(hairpins, BLUE)))
    assert length(outline.plan) == pytest.approx(length(hairpins) + length(BLUE), rel=0.02)


def test_a_drawn_straight_that_ends_near_the_start_is_no_restart(saved):
    plan = np.vstack([sampled(RED, 20), sampled([(30, 1150), (500, 1600), (-300, 1700), TOP], 20)])
    assert len(read_outline(saved("a.csv", as_csv(plan))).points) == len(plan)


@pytest.mark.parametrize("tracks", [False, True], ids=["segments", "tracks"])
def test_repeated_runs_with_no_heights_give_one(saved, tracks):
    text = as_gpx(*(jittered(sampled(RED, step), 0.5) for step in (20, 21, 22)))
    outline = read_outline(saved("a.gpx", text.replace("</trkseg><", "</trkseg></trk><trk><") if tracks else text))
    assert_runs_down(outline, RED, within=0.02)
    assert "Left out 2 other lines" in outline.notes[-1]


@pytest.mark.parametrize(
    ("piste", "lift"),
    [
        ({"piste:type": "downhill", "aerialway": None}, {"aerialway": "gondola"}),
        ({"tags": {"piste:type": "downhill"}}, {"tags": {"railway": "funicular"}}),
        ({"type": "run", "uses": ["downhill"]}, {"type": "lift", "liftType": "t-bar"}),
    ],
)
def test_a_map_of_a_resort_gives_one_piste(saved, piste, lift):
    boundary = [(-900, -100), (900, -100), (900, 1300), (-900, 1300), (-900, -100)]
    path = saved(
        "a.geojson",
        ski_map(
            (boundary, {"landuse": "winter_sports"}),
            ([FOOT, (0, 3000)], lift),
            (BLUE[2:], piste | {"name": "Blue"}),
            (RED, piste | {"name": "Red"}),
            (BLUE[:3], piste | {"name": "Blue"}),
            ([FOOT, (-4000, 0)], {"highway": "service"}),
        ),
    )
    assert_runs_down(outline := read_outline(path), BLUE)
    assert outline.name == "Blue"
    assert_runs_down(outline := read_outline(path, line="red"), RED)
    assert "Left out 4 other lines" in outline.notes[-1] and '3: "Blue", piste' in outline.notes[-1]
    with pytest.raises(UserError, match=r"no line 'Green'(.|\n)*4: \"Red\""):
        read_outline(path, line="Green")


def test_heights_or_a_name_tell_a_lift_with_no_tags(saved):
    assert_runs_down(read_outline(saved("a.json", ski_map((LIFT, {}), (RED, {}), (BLUE, {}), heights=True))), BLUE)
    named = ski_map((LIFT, {"name": "Télésiège du Lac"}), (RED, {"name": "Lift Line"}))
    assert_runs_down(read_outline(saved("a.json", named)), RED)


def test_lifts_alone_are_refused(saved):
    with pytest.raises(UserError, match="only lifts"):
        read_outline(saved("a.json", ski_map((LIFT, {"aerialway": "platter"}))))


def test_a_name_picks_a_piece_from_a_joined_line(saved):
    path = saved("a.json", ski_map((BOOT[:4], {"name": "Out"}), (BOOT[3:], {"name": "Home"})))
    assert length(read_outline(path).plan) == pytest.approx(length(BOOT), abs=1)
    assert length(read_outline(path, line="Home").plan) == pytest.approx(length(BOOT[3:]), abs=1)


def test_a_column_may_say_which_line_a_point_is_on(saved):
    rows = [(number, x + 2000 * number, y) for number, way in enumerate((RED, BLUE)) for x, y in way]
    assert_runs_down(read_outline(saved("a.csv", as_csv(rows, "track_fid,x,y"))), BLUE)


def test_empty_geometries_and_positions_are_skipped(saved):
    empty = [None, *({"type": kind, "coordinates": []} for kind in ("LineString", "Polygon", "MultiPolygon"))]
    empty += [{"type": "MultiPolygon", "coordinates": [[], [[]]]}, {"type": "LineString", "coordinates": None}]
    line = {"type": "MultiLineString", "coordinates": [[], [None, *degrees(RED).tolist(), []]]}
    text = json.dumps({"features": [{"geometry": shape, "properties": None} for shape in (*empty, line)]})
    assert_runs_down(outline := read_outline(saved("a.geojson", text)), RED)
    assert outline.notes == ["Skipped 2 points with no position."]
