import json
import re

import numpy as np
import pytest

from game.errors import UserError
from game.workshop.outlines import read_outline
from tests.workshop.shapes import BOOT, as_csv, as_geojson, as_gpx, degrees, sampled

ROWS = [(0.5, 0.25, 14.5), (1200.5, -10.75, 15), (1300.25, 400.5, 16.5), (-200.5, 300.5, 12.5)]
CLEAN = as_csv(ROWS, "x,y,width")
BODY = CLEAN.partition("\n")[2]
CONTINENTAL = CLEAN.replace(",", ";").replace(".", ",")
HALVES = as_csv([(x, y, width / 2, width / 2) for x, y, width in ROWS], "# x_m,y_m,w_tr_right_m,w_tr_left_m")


def centred(points):
    return np.array(points, float)[:, :2] - np.mean(points, axis=0)[:2]


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        pytest.param(CLEAN, "utf-8", id="clean"),
        pytest.param(BODY, "utf-8", id="no header"),
        pytest.param(HALVES, "utf-8", id="half widths"),
        pytest.param(CLEAN.replace("\n", "\r\n"), "utf-8-sig", id="BOM and CRLF"),
        pytest.param(CLEAN.replace("\n", "\r"), "utf-8", id="CR"),
        pytest.param(CLEAN.replace(",", "\t"), "utf-16", id="Unicode text"),
        pytest.param(CLEAN.replace(",", "   "), "utf-8", id="spaces"),
        pytest.param(CLEAN.upper().replace("X,Y", '"X (m)", "Y (m)"'), "utf-8", id="case and quotes"),
        pytest.param(CLEAN.replace("-", "\N{MINUS SIGN}"), "utf-8", id="typeset minus"),
        pytest.param(CLEAN.replace("width\n", "width\nm,m,m\n"), "utf-8", id="units"),
        pytest.param(CLEAN.replace("\n", "\n\n,,\n"), "utf-8", id="empty rows"),
        pytest.param(CLEAN.replace("14.5", '14.5,"départ\nlancé"'), "utf-8", id="a note on two lines"),
        pytest.param(CONTINENTAL, "utf-8", id="decimal commas"),
        pytest.param("Circuit de Pôle Nord;;\r\nrelevé 2024\r\n\r\n" + CONTINENTAL, "cp1252", id="title"),
        pytest.param(as_csv([(w, y, x) for x, y, w in ROWS], "Width,Northing,Easting"), "utf-8", id="order"),
    ],
)
def test_a_table_reads_the_same_however_it_is_saved(saved, text, encoding):
    outline = read_outline(saved("Mine.CSV", text, encoding))
    assert outline.plan == pytest.approx(centred(ROWS))
    assert outline.widths.tolist() == [width for *_, width in ROWS]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.gpx", as_gpx(BOOT[:3], BOOT[3:])),
        (
            "a.gpx",
            as_gpx(BOOT)
            .replace("<trkseg>", "")
            .replace("</trkseg>", "")
            .replace("trkpt", "rtept")
            .replace("trk", "rte"),
        ),
        ("a.geojson", as_geojson(BOOT)),
        ("a.json", as_geojson(BOOT, longitude=179.999).upper()),
        ("a.csv", as_csv(degrees(BOOT)[:, ::-1], "Latitude,Longitude")),
        ("a.csv", as_csv(degrees(BOOT), "X,Y")),
    ],
    ids=["segments", "route", "geojson", "date line", "latitude first", "degrees called x and y"],
)
def test_degrees_become_metres(saved, name, text, encoding):
    outline = read_outline(saved(name, text.replace("\n", "\r\n"), encoding))
    assert outline.plan == pytest.approx(centred(BOOT), abs=0.1)


def test_geojson_on_a_grid_is_in_metres_already(saved):
    ring = (np.array(BOOT) + 500_000).tolist()
    text = json.dumps({"type": "Polygon", "crs": {"properties": {"name": "EPSG:32632"}}, "coordinates": [ring]})
    assert read_outline(saved("a.geojson", text)).plan == pytest.approx(centred(BOOT))


def test_pieces_in_any_order_and_direction_are_joined_and_a_pit_lane_is_left_out(saved):
    pit_lane = [(150, 0), (160, 20), (290, 20), (300, 0)]
    pieces = [pit_lane, BOOT[1:3], [(300, 0), (150, 0)], BOOT[2:7], [*BOOT[6:], (150, 0)]]
    outline = read_outline(saved("a.geojson", as_geojson(*pieces)))
    assert outline.notes[0] == "Joined 4 lines end to end."
    assert re.search(r"Left out 1 other line.*\n  1: 175 m long$", outline.notes[1])
    lengths = [np.hypot(*np.diff(plan, axis=0).T).sum() for plan in (outline.plan, np.array(BOOT))]
    assert lengths[0] == pytest.approx(lengths[1], abs=1)


def test_the_longest_line_is_taken_rather_than_the_one_with_most_points(saved):
    outline = read_outline(saved("a.geojson", as_geojson(sampled([(0, -900), (90, -900)], 1), BOOT)))
    assert len(outline.points) == len(BOOT)


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("a.fit", ".FIT", "must end in one of .gpx"),
        ("a.csv", " \n", "the file is empty"),
        ("a.csv", "PK\3\4\24\0\0\0", "not a text file"),
        ("a.csv", "x,y\n", "no line holds"),
        ("a.csv", "x,y\n1,1\n1,1\n1,1", "at least two different places"),
        ("a.csv", "Dear Santa", "no line holds an x and a y"),
        ("a.csv", CLEAN.replace("1200.5", "NaN"), "line 3: a coordinate is missing"),
        ("a.csv", CLEAN.replace("1200.5", "1e300"), "line 3: the x is 1e+300"),
        ("a.csv", CLEAN.replace("16.5", "-2"), "line 4: the width is -2"),
        ("a.csv", CLEAN.replace("1200.5", "#DIV/0!"), "line 3: x is '#DIV/0!'"),
        ("a.csv", CLEAN.replace("1200.5", ""), "line 3: a coordinate is missing"),
        ("a.csv", CLEAN.replace("1200.5", '"1,200"'), "line 3: '1,200' could have a thousands mark"),
        ("a.csv", "x;y\n0;0\n1,200;0\n900;400", "line 3: '1,200' could have a thousands mark"),
        ("a.csv", CLEAN.replace(".", ","), "separate the columns with semicolons"),
        ("a.csv", CLEAN.replace("14.5", '14.5,"start'), "line 2: a quotation mark is left open"),
        ("a.csv", "1,2\n" * 201_000, "over 200,000 points"),
        ("a.csv", "1" * 20_000_001, "over the limit of 20 MB"),
        ("a.gpx", as_gpx(BOOT)[:-20], "not valid GPX"),
        ("a.gpx", '<gpx><wpt lat="1" lon="2"/></gpx>', "loose waypoints"),
        ("a.gpx", as_gpx(BOOT).replace('lat="61.0"', 'lat="610"'), "point 1: the latitude is 610"),
        ("a.gpx", "<gpx>" + "<a>" * 100_000 + "</a>" * 100_000 + "</gpx>", "nested far too deeply"),
        ("a.geojson", "[" * 100_000, "nested"),
        ("a.geojson", '{"type": "Point", "coordinates": [1, 2]}', "no LineString"),
        ("a.geojson", '{"type": "LineString"}', "no LineString"),
        ("a.geojson", '{"type": "LineString", "coordinates": 5}', "coordinates are not lists"),
        ("a.geojson", '{"type": "LineString", "coordinates": [[1, 2], ["3", 4]]}', "point 2: expected [longitude"),
        ("a.geojson", '{"type": "LineString", "coordinates": [[1, 2], [NaN, 4]]}', "point 2: the longitude is nan"),
        ("a.geojson", as_geojson(*[BOOT[:2]] * 2001), "over 2,000 separate lines"),
    ],
    ids=lambda value: ascii(value[:24]),
)
def test_a_bad_outline_gets_the_file_the_place_and_the_cause(saved, name, text, message):
    with pytest.raises(UserError, match=f"{name}: .*{re.escape(message)}"):
        read_outline(saved(name, text))
