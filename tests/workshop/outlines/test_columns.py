import re

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.errors import UserError
from game.workshop.outlines import read_outline
from game.workshop.outlines.table import read_table
from tests.workshop.shapes import BOOT, as_csv, degrees, sampled

X, Y = sampled(BOOT, 40).T
LON, LAT = degrees(np.column_stack([X, Y])).T
Z = 1500 + 12 * np.sin(np.arange(len(X)) / 5)
NOISE = np.random.default_rng(1).normal(0, 0.5, (3, len(X)))
CLOCK = np.arange(len(X))
FOOT = 0.3048


def table(header, *columns):
    return as_csv(np.column_stack(columns), header)


def assert_is_the_boot(outline):
    assert outline.plan == pytest.approx(np.column_stack([X - X.mean(), Y - Y.mean()]), abs=0.1)
    assert outline.heights == pytest.approx(Z, abs=0.01)


SESSION = "Made by a lap timer\nFormat,3\nSession title,Ring\nBeacon markers,61.2,120.9\nCreated,01/02/2024,10:00\n\n"
TABLES = {
    "feet": table("x_ft,y_ft,elevation (feet)", X / FOOT, Y / FOOT, Z / FOOT),
    "kilometres": table("X [km],Y [km],Alt [m a.s.l.]", X / 1000, Y / 1000, Z),
    "a row of units": table("x,y,z\nmm,mm,ft", X * 1000, Y * 1000, Z / FOOT),
    "a grid": table("Nr,Rechtswert,Hochwert,Höhe (m ü. M.)", CLOCK, X + 5e5, Y + 5e6, Z),
    "camel case": table("WorldPosX,WorldPosY,WorldPosZ,VelX,VelY", X, Y, Z, *NOISE[:2]),
    "forces first": table("Lat Acc,Long (g),Accel Z,GPS Latitude,GPS Longitude,GPS Altitude", *NOISE, LAT, LON, Z),
    "bare forces": table("X,Y,Z,Lat,Lng,Ele", *NOISE, LAT, LON, Z),
    "short and full names": table("lat,long,Latitude (°N),Longitude (°E),alt", *NOISE[:2], LAT, LON, Z),
    "errors": table("Latitude error (m),Altitude gain,latitude,longitude,height", *NOISE[:2], LAT, LON, Z),
    "two units": table("Latitude,Longitude,Altitude (m),Altitude (ft),Pressure Altitude", LAT, LON, Z, Z / FOOT, -Z),
    "semicircles": table(
        "position_lat (semicircles),position_long,enhanced_altitude", *np.multiply([LAT, LON], 2**31 / 180), Z
    ),
    "E7": table("latitudeE7,longitudeE7,altitude", LAT * 1e7, LON * 1e7, Z),
    "radians": table("lat_rad,lon_rad,alt_m", np.radians(LAT), np.radians(LON), Z),
    "a lap timer": SESSION
    + table(
        "timestamp,altitude,latitude,longitude,x_acc\nunix time,m,deg,deg,G\n,100: gps,100: gps,100: gps,101: acc",
        CLOCK,
        Z,
        LAT,
        LON,
        NOISE[0],
    ),
    "a count": table("n,x,y,z", CLOCK, X, Y, Z),
    "a camera": table("cts,GPS (Lat.) [deg],GPS (Long.) [deg],GPS (Alt.) [m]", CLOCK, LAT, LON, Z),
    "German": table("Breite,Länge,Höhe", LAT, LON, Z),
    "Spanish": table("Latitud,Longitud,Elevación", LAT, LON, Z).replace(",", ";").replace(".", ","),
    "Russian": table("Широта,Долгота,Высота (м)", LAT, LON, Z),
    "spaces": table("x (m),y (m),z (m)", X, Y, Z).replace(",", " "),
    "no fix yet": table("t,lat,lon,alt\n1,,,\n2,0,0,0\n3,NaN,NaN,NaN", CLOCK, LAT, LON, Z),
    "hemispheres": table("LATITUDE,LONGITUDE,HEIGHT", LAT, -degrees(np.column_stack([X, Y]), -7.4)[:, 0], Z)
    .replace("\n", ",N,W\n")
    .replace("N,W", "N/S,E/W", 1),
    "a remark below": table("x,y,z", X, Y, Z) + "\nSurveyed in May\n",
}


@pytest.mark.parametrize("name", TABLES)
def test_columns_are_chosen_by_what_they_are(saved, name):
    outline = read_outline(saved("a.csv", TABLES[name]))
    assert_is_the_boot(outline)
    assert outline.widths is None and re.match("Read column .* as height in", outline.notes[0])


def test_it_says_how_each_column_was_read(saved):
    outline = read_outline(saved("a.csv", table("t,x,y,Höhe [ft],Breite", CLOCK, X, Y, Z / FOOT, X * 0 + 14), "cp1252"))
    assert_is_the_boot(outline)
    assert set(outline.widths) == {14}
    assert outline.notes[0].startswith(
        'Read column 2 "x" as x in metres, column 3 "y" as y in metres, column 4 "H\ufffdhe [ft]" as height in feet, '
        'column 5 "Breite" as width in metres. Took no position, height or width from column 1 "t".'
    )


@pytest.mark.parametrize(
    ("text", "doubt", "columns"),
    [
        (table("a,b,c", X, Y, Z), 'It has the columns 1 "a", 2 "b", 3 "c"', "x,y,z"),
        (
            table("Szélesség,Hosszúság,Magasság (ft)", LAT, LON, Z / FOOT),
            "no columns with numbers are called x",
            "lat,lon,height",
        ),
        (table("", LAT, LON, Z), "which is the latitude", "latitude,longitude,height"),
        (table("", CLOCK, X, Y, Z / FOOT), "don't look like widths", "-,x,y,height_ft"),
        (table("", CLOCK, CLOCK, Z, Y, X), "5 columns and no header", "x=5,y=4,z=3"),
        (table("x,y,x,y,z", *NOISE[:2], X, Y, Z), 'column 1 "x" and column 3 "x" could each', "x=3,y=4,z=z"),
        (table("x,y,Baro altitude", X, Y, Z), "may or may not be the height", "x,y,height=baro altitude"),
        (table("x,y,Altitude (fathoms)", X, Y, Z), "may or may not be the height", "x,y,z"),
        (table("x_ft,y_ft,z", X / FOOT, Y / FOOT, Z), 'column 3 "z" has no unit', "x,y,z_m"),
        (table("x,y,z", X, Z, Y), "If y is the height, add --columns x=1,y=3,height=2", "x=1,y=3,height=2"),
        (table("lat,long,a,b,alt", *NOISE[:2], X, Y, Z), "more like forces", ",,x,y,z"),
        (table("x,y,z,Länge,Breite", X, Y, Z, CLOCK, CLOCK), "could be x and y, or longitude", "x,y,z"),
    ],
    ids=lambda value: ascii(value[:24]),
)
def test_a_doubt_is_refused_and_the_option_settles_it(saved, text, doubt, columns):
    with pytest.raises(UserError, match=re.escape(doubt)) as refusal:
        read_outline(saved("a.csv", text))
    assert "--columns" in str(refusal.value)
    assert_is_the_boot(read_outline(saved("a.csv", text), columns))


def test_low_heights_with_no_header_are_not_taken_for_widths(saved):
    with pytest.raises(UserError, match="12 to 30 m don't look like widths"):
        read_outline(saved("a.csv", table("", X, Y, np.linspace(30, 12, len(X)))))


@pytest.mark.parametrize(
    ("columns", "message"),
    [
        ("x,y,speed", "'speed' is not x, y"),
        ("x=a,y=nine", "no column 'nine'. It has the columns 1 \"a\""),
        ("x,y,z,width", "no column '4'"),
        ("x=1,y=1", "for the second time"),
        ("x,lat", "either x and y, or longitude and latitude"),
        ("x,y,left", "both right and left"),
    ],
)
def test_a_mistake_in_the_option_is_named(saved, columns, message):
    with pytest.raises(UserError, match=re.escape(message)):
        read_outline(saved("a.csv", table("a,b,c", X, Y, Z)), columns)


@pytest.mark.parametrize(
    "text",
    [
        "x;y\n0;0\n1.200;0\n900;400",
        "x;y;z\n0;0;1.020\n90;0;990\n90;40;980",
        "lat;lon;alt\n46,1;9,1;1.840\n46,2;9,1;1.790",
    ],
)
def test_a_point_that_may_mark_thousands_is_refused(saved, text):
    with pytest.raises(UserError, match="could have a thousands mark"):
        read_outline(saved("a.csv", text))


@settings(max_examples=40, derandomize=True, deadline=None, database=None)
@given(st.permutations(range(7)), st.sampled_from(",;\t|"), st.sampled_from([str.upper, str.lower, str]))
def test_the_order_of_the_columns_makes_no_difference(order, delimiter, case):
    names, columns = ["Time", "Lat", "Lon", "Alt", "Accel X", "Accel Y", "Gyro Z"], [CLOCK, LAT, LON, Z, *NOISE]
    text = table(case(",".join(names[at] for at in order)), *(columns[at] for at in order)).replace(",", delimiter)
    points = read_table(text, None).lines[0].points
    assert np.array([point[1:4] for point in points]) == pytest.approx(np.column_stack([LON, LAT, Z]))
