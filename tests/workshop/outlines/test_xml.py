"""GPX, TCX, KML, KMZ and SVG."""

import re
import zipfile

import numpy as np
import pytest
import shapely

from game.errors import UserError
from game.workshop.outlines import list_lines, read_outline
from tests.workshop.shapes import BOOT, degrees

FIXES = [(x, y, 900 + n) for n, (x, y) in enumerate(degrees(BOOT).tolist())]


def each(pattern, fixes=FIXES):
    return "".join(pattern.format(x=x, y=y, z=z) for x, y, z in fixes)


def kml(shape, more=""):
    placemark = f"<Placemark><name>NAME</name>{shape}</Placemark>"
    return f'<kml xmlns="http://earth.google.com/kml/2.1"><Document><Folder>{more}{placemark}</Folder></Document></kml>'


def path_of(coordinates):
    return f"<LineString><coordinates>{coordinates}</coordinates></LineString>"


TRACKPOINT = (
    "<Trackpoint><Position><LatitudeDegrees>{y}</LatitudeDegrees><LongitudeDegrees>{x}</LongitudeDegrees></Position>"
    "<AltitudeMeters>{z}</AltitudeMeters></Trackpoint><Trackpoint><HeartRateBpm/></Trackpoint>"
)
TCX = '<TrainingCenterDatabase xmlns="http://www.garmin.com/xmlschemas/TrainingCenterDatabase/v2">{}</TrainingCenterDatabase>'
RING = "<LinearRing><coordinates>{}</coordinates></LinearRing>"
DOCUMENTS = {
    "track.gpx": '<gpx xmlns="http://www.topografix.com/GPX/1/0"><trk><name>NAME</name><trkseg/><trkseg>'
    + each('<trkpt lat="" lon=""/><trkpt lat="{y}" lon="{x}"><ele>{z}</ele><time>soon</time></trkpt>')
    + "</trkseg></trk><trk/></gpx>",
    "course.tcx": TCX.format(f"<Courses><Course><Name>NAME</Name><Track>{each(TRACKPOINT)}</Track></Course></Courses>"),
    "path.kml": kml(path_of(each("\n\t{x},{y},{z}")), f"<Placemark>{path_of('')}</Placemark>"),
    "spaced.kml": kml(f"<MultiGeometry>{path_of(each('{x}, {y}, {z} '))}</MultiGeometry>"),
    "polygon.kml": kml(
        f"<Polygon><outerBoundaryIs>{RING.format(each('{x},{y},{z} '))}</outerBoundaryIs>"
        f"<innerBoundaryIs>{RING.format('1,1 2,2 3,1 1,1')}</innerBoundaryIs></Polygon>"
    ),
    "track.kml": kml(f"<Track><coord/>{each('<coord>{x} {y} {z}</coord>')}</Track>"),
}


def assert_is_the_boot(outline):
    assert outline.plan == pytest.approx(np.array(BOOT) - np.mean(BOOT, axis=0), abs=0.1)
    assert outline.heights.tolist() == [z for *_, z in FIXES]


@pytest.mark.parametrize("prefixed", [False, True])
@pytest.mark.parametrize(
    ("encoding", "title"), [("utf-8", "雪"), ("utf-16", "雪"), ("Shift_JIS", "雪"), ("ISO-8859-1", "Pôle")]
)
@pytest.mark.parametrize("name", DOCUMENTS)
def test_any_declared_encoding_and_prefix_is_honoured(saved, name, encoding, title, prefixed):
    text = DOCUMENTS[name].replace("NAME", title)
    text = re.sub("(</?)", r"\1my:", text).replace("xmlns=", "xmlns:my=") if prefixed else text
    outline = read_outline(saved(name, f'<?xml version="1.0" encoding="{encoding}"?>{text}', encoding))
    assert_is_the_boot(outline)
    assert outline.name == title and "Left out" not in " ".join(outline.notes)


def test_an_activitys_laps_are_joined_under_a_blank_line_and_a_wrong_declaration(saved):
    laps = "".join(f"<Lap><Track>{each(TRACKPOINT, part)}</Track></Lap>" for part in (FIXES[:3], [], FIXES[3:]))
    text = '\n  <?xml version="1.0" encoding="utf-16"?>' + TCX.format(
        f"<Activities><Activity>{laps}</Activity></Activities>"
    )
    assert_is_the_boot(outline := read_outline(saved("a.tcx", text)))
    assert outline.notes == ["Skipped 8 points with no position."]


def test_a_route_beside_a_track_is_left_out_but_can_be_picked(saved):
    way = each('<g:rpt lat="{y}" lon="{x}"/>')
    route = f'<rte><rtept lat="60.9" lon="7.4"><extensions xmlns:g="urn:garmin">{way}</extensions></rtept></rte>'
    path = saved("a.gpx", DOCUMENTS["track.gpx"].replace("<trk/>", route))
    assert_is_the_boot(outline := read_outline(path))
    assert "2: planned route" in outline.notes[-1]
    assert len(read_outline(path, line="2").points) == 1 + len(BOOT)


def test_a_kmz_is_read_from_its_main_document(tmp_path):
    with zipfile.ZipFile(tmp_path / "a.kmz", "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("files/legend.kml", "<kml/>")
        archive.writestr("doc.kml", DOCUMENTS["path.kml"])
    assert_is_the_boot(outline := read_outline(tmp_path / "a.kmz"))
    assert "left out the other .kml files" in outline.notes[0]


def test_heights_that_are_not_the_grounds_are_not_used(saved):
    above = DOCUMENTS["path.kml"].replace("<coordinates>", "<altitudeMode>relativeToGround</altitudeMode><coordinates>")
    assert read_outline(saved("a.kml", above)).heights is None
    assert_is_the_boot(read_outline(saved("a.kml", DOCUMENTS["path.kml"].replace(",903", ",0"))))


def test_a_lift_is_known_by_its_tags_in_kml_and_gpx(saved):
    data = '<ExtendedData><Data name="aerialway"><value>gondola</value></Data></ExtendedData>'
    gpx = DOCUMENTS["track.gpx"].replace("</name>", "</name><desc>oneway=yes\naerialway=gondola</desc>")
    for path in (saved("a.kml", kml(data + path_of(each("{x},{y} ")))), saved("a.gpx", gpx)):
        assert '1: "NAME", lift' in list_lines(path)[-1]


POINTS = " ".join(f"{x},{-y}" for x, y in BOOT)
LINE = f'<path id="line" fill="none" stroke="red" d="M{POINTS}z"/>'
DECOY = '<circle r="4000" stroke="red" {}/>'
DRAWINGS = {
    "polygon": f'<polygon points="{POINTS}"/>',
    "transformed": f'<g transform="rotate(90) scale(3)"><g transform="rotate(-90)">{LINE}</g></g>',
    "used": f'<defs>{LINE}{DECOY.format("")}</defs><use xmlns:l="http://www.w3.org/1999/xlink" l:href="#line" x="9"/>',
    "symbol": f'<symbol id="a">{LINE}</symbol><symbol>{DECOY.format("")}</symbol><use href="#a"/>',
    "background": f'<rect x="-900" y="-900" width="2000" height="2000" stroke="red"/>{LINE}<text>Start</text>',
    "lake": f'<ellipse rx="400" ry="200" fill="blue"/>{LINE}<image href="map.png"/>',
    "filled, with a start line": f'<path d="M{POINTS}z"/><line x1="90" y1="-9" x2="90" y2="9" stroke="red"/>',
    "gradient": LINE.replace("red", "url(#shade)") + LINE.replace('stroke="red"', 'style="stroke:var(--a, #f00)"'),
    "casing": LINE * 2,
    "in two strokes": "".join(
        f'<polyline points="{" ".join(part)}"/>' for part in (POINTS.split()[:6], POINTS.split()[5:])
    ),
    "hidden": "<style>/* layers */ .st0, .st1{fill:none;display:none;}</style>"
    + "".join(DECOY.format(how) for how in ('class="st1"', 'style="display: none"', 'visibility="hidden"'))
    + "".join(f"<{tag}>{DECOY.format('')}</{tag}>" for tag in ("marker", "mask", "clipPath", "pattern"))
    + LINE,
}


def assert_looks_like_the_boot(outline):
    plans = [(plan - plan.min(axis=0)) / np.ptp(plan, axis=0).max() for plan in (outline.plan, np.array(BOOT))]
    assert shapely.hausdorff_distance(*map(shapely.LineString, plans)) < 0.001
    assert shapely.LinearRing(outline.plan).is_ccw


@pytest.mark.parametrize("name", DRAWINGS)
def test_a_drawing_gives_the_line_that_shows_the_right_way_up(saved, name):
    text = (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="21cm" height="21cm" viewBox="0 0 9 9">{DRAWINGS[name]}</svg>'
    )
    assert_looks_like_the_boot(read_outline(saved("a.svg", text)))


def test_a_track_that_is_a_rounded_oblong_is_not_taken_for_a_frame(saved):
    text = '<svg stroke="red"><rect width="300" height="100" rx="15"/><line x1="90" x2="90" y1="-4" y2="4"/></svg>'
    assert np.ptp(read_outline(saved("a.svg", text)).plan, axis=0) == pytest.approx([1, 1 / 3])


def test_a_drawing_with_entities_and_prefixes_and_a_shape_picked_by_its_label(saved):
    line = LINE.replace("<path", '<s:path xmlns:i="http://www.inkscape.org/namespaces/inkscape" i:label="My track"')
    text = '<!DOCTYPE svg [<!ENTITY ns "http://www.w3.org/2000/svg">]><s:svg xmlns:s="&ns;">'
    assert_looks_like_the_boot(read_outline(saved("a.svg", f"{text}{DECOY.format('')}{line}</s:svg>"), line="my track"))


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("a.gpx", DOCUMENTS["track.gpx"].replace('lat="61.0"', 'lat="61,0"'), "point 2: the latitude is '61,0'"),
        ("a.tcx", TCX.format(""), "no activity or course with positions"),
        ("a.kml", "<kml><NetworkLink/></kml>", "never fetched"),
        ("a.kml", kml(path_of("7,4,61,0 7,5,61,1")), "line 1, point 1: expected longitude,latitude"),
        ("a.kmz", DOCUMENTS["path.kml"], "not a KMZ that can be opened"),
        ("a.svg", "<svg><text>Track</text></svg>", "no visible path"),
        ("a.svg", "<html/>", "not valid SVG"),
        ("a.svg", '<svg><path d="M0 0L9 9C1 2"/></svg>', "not valid SVG"),
        ("a.svg", '<svg><path d="M0 0L1e30 9"/></svg>', "the x is 1e+30"),
    ],
    ids=lambda value: ascii(value[:24]),
)
def test_a_bad_file_gets_its_cause(saved, name, text, message):
    with pytest.raises(UserError, match=f"{name}: .*{re.escape(message)}"):
        read_outline(saved(name, text))


def test_an_entity_never_reads_another_file(saved):
    text = f'<!DOCTYPE gpx [<!ENTITY a SYSTEM "{saved("diary.txt", "Dear diary").as_uri()}">]>'
    with pytest.raises(UserError, match="not valid GPX") as refusal:
        read_outline(saved("a.gpx", text + DOCUMENTS["track.gpx"].replace("NAME", "&a;")))
    assert "Dear" not in str(refusal.value)
