"""A CSV of points, as spreadsheets in any country save it."""

import csv
import re
import unicodedata
from collections import Counter

from game.errors import UserError
from game.workshop.outlines.outline import Line, Outline, Point, outline_of, refuse_too_many

# In order of preference, as commas may also be decimal marks.
_DELIMITERS = ";\t|, "
_LINES_SAMPLED = 60
_NUMBER = re.compile(r"[-+]?(\d+([.,]\d*)?|[.,]\d+)(e[-+]?\d+)?|[-+]?(nan|inf|infinity)", re.IGNORECASE)
_SPREADSHEET_ERROR = re.compile(r"#[A-Z/0]+[!?]?|##+")
_ROLES = {
    "right": {"right", "r", "wr"},
    "left": {"left", "l", "wl"},
    "width": {"width", "w"},
    "longitude": {"longitude", "lon", "long", "lng"},
    "latitude": {"latitude", "lat"},
    "x": {"x", "xm", "east", "easting"},
    "y": {"y", "ym", "north", "northing"},
    "z": {"z", "zm", "height", "elevation", "ele", "altitude", "alt"},
}
_UNNAMED = {2: ("x", "y"), 3: ("x", "y", "width"), 4: ("x", "y", "right", "left")}

_Row = tuple[int, list[str]]


def read_table(text: str) -> Outline:
    lines = unicodedata.normalize("NFKC", text).replace("\N{MINUS SIGN}", "-").rstrip().split("\n")
    refuse_too_many(len(lines) - _LINES_SAMPLED)
    delimiter = max(_DELIMITERS, key=lambda mark: sum(_is_data(row) for _, row in _rows(lines[:_LINES_SAMPLED], mark)))
    rows = _rows(lines, delimiter)
    _refuse_open_quotes(rows, delimiter)
    first = next((index for index, (_, row) in enumerate(rows) if _is_data(row) or _columns(row)), None)
    if first is None:
        raise UserError("no line holds an x and a y. Put one point on each line, such as 12.5,40.")
    columns = {} if _is_data(rows[first][1]) else _columns(rows[first][1])
    # Comments, and the header again where files were joined, are passed over.
    data = [(number, row) for number, row in rows[first:] if _is_data(row) or not (_is_comment(row) or _columns(row))]
    if columns:
        if data and not re.search(r"\d|#|nan", "".join(data[0][1]), re.IGNORECASE):
            del data[0]  # the units
        _refuse_split_numbers(data, len(rows[first][1]), delimiter)
    else:
        columns = _unnamed_columns(data)
    geographic = "x" not in columns or "y" not in columns
    points = [_point(number, row, columns, geographic) for number, row in data]
    _refuse_thousands_marks(data, columns)
    if not geographic and _in_degrees(points):
        note = "Read the coordinates as longitude, latitude. If they are not, name the columns latitude, longitude."
        return outline_of([Line("", points)], True, [note])
    return outline_of([Line("", points)], geographic)


def _in_degrees(points: list[Point]) -> bool:
    """Mapping programs call degrees X and Y too. A route in degrees is a speck, far from the origin."""
    xs, ys = [point.x for point in points], [point.y for point in points]
    if not all(abs(point.x) <= 180 and abs(point.y) <= 90 for point in points) or not points:
        return False
    breadth = max(max(xs) - min(xs), max(ys) - min(ys))
    return breadth < 0.5 and abs(ys[0]) > max(20 * breadth, 5)


def _rows(lines: list[str], delimiter: str) -> list[_Row]:
    if delimiter == " ":
        lines = [line.replace("# ", "#").replace("\t", " ").strip() for line in lines]
    reader = csv.reader((f"{line}\n" for line in lines), delimiter=delimiter, skipinitialspace=True)
    rows, number = [], 1
    try:
        for row in reader:
            cells = [cell.strip() for cell in row]
            while cells and not cells[-1]:
                cells.pop()
            if cells:
                rows.append((number, cells))
            number = reader.line_num + 1
    except csv.Error as error:
        raise UserError(f"line {number}: {error}. Is a quotation mark left open?") from error
    return rows


def _is_comment(row: list[str]) -> bool:
    return row[0].startswith("#") and not (len(row) > 1 and _SPREADSHEET_ERROR.fullmatch(row[0]))


def _is_data(row: list[str]) -> bool:
    return sum(bool(_NUMBER.fullmatch(cell)) for cell in row) >= 2 and not _is_comment(row)


def _refuse_open_quotes(rows: list[_Row], delimiter: str) -> None:
    for number, row in rows:
        if any(delimiter in line and re.match(r"[-\d]", line) for cell in row for line in cell.split("\n")[1:]):
            raise UserError(f"line {number}: a quotation mark is left open, and takes in the points that follow.")


def _refuse_thousands_marks(data: list[_Row], columns: dict[str, int]) -> None:
    """1,200 is 1.2 in one country and 1200 in another, so the other coordinates must show which it is."""
    used = [index for role, index in columns.items() if role in ("x", "y")]
    cells = [(number, row[index]) for number, row in data for index in used if index < len(row)]
    commas = [(number, cell) for number, cell in cells if "," in cell]
    points = [(number, cell) for number, cell in cells if "." in cell]
    in_threes = all(re.fullmatch(r"-?[1-9]\d{0,2},\d{3}", cell) for _, cell in commas)
    if commas and (points or (in_threes and len(commas) < 0.9 * len(cells))):
        number, cell = min(filter(None, (commas, points)), key=len)[0]
        raise UserError(
            f"line {number}: {cell[:40]!r} could have a thousands mark or a decimal mark. "
            "Save the numbers without thousands marks, and all with the same decimal mark."
        )


def _columns(header: list[str]) -> dict[str, int]:
    """The index of each role that a header names, or nothing if it doesn't name a pair of coordinates."""
    columns: dict[str, int] = {}
    for index, cell in enumerate(header):
        words = set(re.findall("[a-z]+", re.sub("(?<=[a-z])(?=[A-Z])", " ", cell).lower()))
        if role := next((role for role, names in _ROLES.items() if words & names), None):
            columns.setdefault(role, index)
    return columns if {"x", "y"} <= columns.keys() or {"longitude", "latitude"} <= columns.keys() else {}


def _unnamed_columns(data: list[_Row]) -> dict[str, int]:
    count = Counter(len(row) for _, row in data).most_common(1)[0][0]
    if count not in _UNNAMED:
        raise UserError(
            f"line {data[0][0]}: there are {count} columns and no header that names the coordinates. "
            "Add one, such as x,y,width or longitude,latitude."
        )
    _refuse_split_numbers(data, count, ",")
    return {role: index for index, role in enumerate(_UNNAMED[count])}


def _refuse_split_numbers(data: list[_Row], count: int, delimiter: str) -> None:
    for number, row in data:
        if len(row) > count and _NUMBER.fullmatch(row[count]):
            hint = " If the numbers have decimal commas, separate the columns with semicolons." * (delimiter == ",")
            raise UserError(f"line {number}: there are {len(row)} columns where {count} are expected.{hint}")


def _point(number: int, row: list[str], columns: dict[str, int], geographic: bool) -> Point:
    def value(role: str) -> float | None:
        cell = row[columns[role]] if columns.get(role, len(row)) < len(row) else ""
        if cell and not _NUMBER.fullmatch(cell):
            raise UserError(f"line {number}: {role} is {cell[:40]!r}, which is not a plain number such as 1234.5.")
        return float(cell.replace(",", ".")) if cell else None

    x, y = (value("longitude"), value("latitude")) if geographic else (value("x"), value("y"))
    if x is None or y is None:
        raise UserError(f"line {number}: a coordinate is missing. Fill it in, or remove the line.")
    right, left = value("right"), value("left")
    return Point(f"line {number}", x, y, value("z"), value("width") if right is None or left is None else right + left)
