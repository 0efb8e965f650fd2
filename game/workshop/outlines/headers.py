"""What a table's heading says that its column is, and in which unit."""

import math
import re
import unicodedata
from enum import IntEnum
from typing import NamedTuple

_LONGEST_HEADING = 100


class Unit(NamedTuple):
    name: str
    size: float  # in metres, or in degrees
    angle: bool = False


METRES, KILOMETRES, DEGREES = Unit("metres", 1.0), Unit("kilometres", 1000.0), Unit("degrees", 1.0, True)


class Sureness(IntEnum):
    DOUBTFUL = 0  # a role's name among words that we don't know
    SHORT = 1  # "lat" may be lateral, "n" a count and "z" an acceleration
    SURE = 2


class Heading(NamedTuple):
    role: str
    unit: Unit | None
    sureness: Sureness


def _spellings(words: str) -> set[str]:
    """As written, without accents, and as a spreadsheet's Western code page reads when it is taken for UTF-8."""
    spellings = set(words.split())
    for word in words.split():
        spellings.add(word.replace("ä", "ae").replace("ö", "oe"))
        if bare := unicodedata.normalize("NFKD", word).encode("ascii", "ignore").decode():
            spellings |= {bare, word.encode("cp1252", "ignore").decode(errors="replace")}
    return spellings


def _table(**words: str) -> dict[str, str]:
    return {word: role for role, spelled in words.items() for word in _spellings(spelled)}


_FULL = _table(
    latitude="latitude latitud latitudine breitengrad breedtegraad breddegrad широта 緯度 纬度",
    longitude="longitude longitud longitudine längengrad lengtegraad lengdegrad долгота 経度 经度",
    x="easting rechtswert ostwert",
    y="northing hochwert nordwert",
    height="height elevation elev ele altitude alt höhe seehöhe élévation hauteur altitud elevación elevação altura "
    "altitudine quota cota hoogte höjd høyde высота 標高 高度 海拔",
    width="width largeur ancho anchura larghezza largura breedte bredd bredde ширина",
    right="right wr rechts droite",
    left="left wl links gauche",
)
_SHORT = _table(
    latitude="lat breite",
    longitude="lon long lng länge",
    x="x east e ost est",
    y="y north n nord",
    height="z",
    width="w",
    right="r",
    left="l",
)
_UNITS = {
    word: unit
    for unit, words in {
        METRES: "m metre metres meter meters mètres metros metri masl müm м",
        KILOMETRES: "km kilometre kilometres kilometer kilometers км",
        Unit("centimetres", 0.01): "cm",
        Unit("millimetres", 0.001): "mm",
        Unit("feet", 0.3048): "ft feet foot ftus pieds pies",
        Unit("yards", 0.9144): "yd yds yard yards",
        Unit("miles", 1609.344): "mi mile miles",
        Unit("inches", 0.0254): "inch inches",
        DEGREES: "deg degs degree degrees dd grad degrés grados gradi graus ° \N{REPLACEMENT CHARACTER}",
        Unit("radians", 180 / math.pi, True): "rad radian radians",
        Unit("semicircles", 180 / 2**31, True): "semicircle semicircles",
        Unit("ten-millionths of a degree", 1e-7, True): "e7",
    }.items()
    for word in _spellings(words)
}
# Words that leave a heading's meaning as it is.
_PLAIN = _spellings(
    "gps gnss pos position positions location loc coord coords coordinate coordinates koordinate coordonnée point pt "
    "track tr road centre center centreline centerline world local map grid utm wgs wgs84 decimal enhanced value in "
    "of the en record car vehicle msl amsl asl above mean sea level über nn px pixel pixels geo "
    "geografische geographische"
)
# Words that make it a measurement of something else.
_OTHER = _spellings(
    "acc accel acceleration accelerometer g force gyro gyroscope mag magnetic rate speed vel velocity s sec h error "
    "err accuracy sigma std dev gain loss diff delta change min max avg average total start end ride tyre tire wheel "
    "pulse angle rot rotation dir direction normal geoid offset time %"
)
_WORD = re.compile(r"wgs ?84|(?<![a-z0-9])e7|(?:[^\W\d_]|\ufffd)+|[°%]|\d+")
_CAPITAL = re.compile(r"(?<=[a-z])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z]{2})")


def heading(text: str, unit_text: str = "") -> Heading | None:
    """None if it has no part in an outline. `unit_text` is the cell below it, in a row of units."""
    name, *bracketed = re.split(r"[(\[{]", text[:_LONGEST_HEADING], maxsplit=1)
    if set(_words(name)) <= _PLAIN:  # as in "GPS (Lat.) [deg]"
        name, *bracketed = re.split(r"[(\[{]", "".join(bracketed), maxsplit=1)
    words = _words(name)
    if len(words) == 1 and re.fullmatch("[xyz](m|km|ft|pos|coord)|pos[xyz]", words[0]):
        words = re.split("(?<=^[xyz])|(?<=^pos)", words[0])
    named = [word for word in words if word in _FULL] or [word for word in words if word in _SHORT]
    if [word for word in words if word not in _PLAIN and word not in _UNITS] == ["h"]:  # a height, a heading or an hour
        return Heading("height", None, Sureness.DOUBTFUL)
    if not named:
        return None
    roles = {_FULL.get(word) or _SHORT[word] for word in named}
    sides = {_FULL.get(word) or _SHORT.get(word, "") for word in words} & {"left", "right"}
    role = min(sides) if sides and roles <= {"width", *sides} else min(roles)
    # "Latitude N" and "w_tr_right" say the same thing twice.
    again = {"latitude": "y", "longitude": "x", "left": "width", "right": "width"}.get(role)
    rest = [word for word in words if (_FULL.get(word) or _SHORT.get(word, "")) not in (role, again)]
    aside = _words(f"{''.join(bracketed)} {unit_text[:_LONGEST_HEADING]}")
    if aside[:1] and aside[0] in _UNITS and not re.search(r"/ ?[sh]", "".join(bracketed) + unit_text):
        aside = aside[:1]  # as in "m a.s.l."
    rest += [word for word in aside if _SHORT.get(word, "") not in (role, again)]
    if _OTHER.intersection(rest):
        return None
    units = {_UNITS[word] for word in rest if word in _UNITS}
    unit = min(units, default=None)
    if named == ["breite"] and unit and not unit.angle:
        role = "width"
    fits = unit is None or role in ("x", "y") or unit.angle == (role in ("latitude", "longitude"))
    if not fits:
        return None
    if len(units) > 1 or any(word not in _UNITS and word not in _PLAIN for word in rest):
        return Heading(role, unit, Sureness.DOUBTFUL) if named[0] in _FULL else None
    sure = named[0] in _FULL or named[0] in ("x", "y", "east", "north")
    return Heading(role, unit, Sureness.SURE if sure else Sureness.SHORT)


def _words(text: str) -> list[str]:
    return [word.replace(" ", "") for word in _WORD.findall(_CAPITAL.sub(" ", text).lower())]


def names_a_position(headings: list[Heading | None]) -> bool:
    roles = {found.role for found in headings if found and found.sureness > Sureness.DOUBTFUL}
    return {"x", "y"} <= roles or {"longitude", "latitude"} <= roles
