"""A CSV with a point on each row."""

import math
import re
from itertools import groupby

import numpy as np

from game.errors import UserError
from game.track.line import Floats
from game.workshop.outlines.cells import Table, cell_at, table_of
from game.workshop.outlines.columns import Columns, columns_of, values_of
from game.workshop.outlines.outline import Line, Point, Reading, refuse_too_many, skipped
from game.workshop.outlines.tags import tagged_line

_HEMISPHERE = re.compile(r"n/?s|e/?w|(lat|lon|long|latitude|longitude)[ _]?(ref|dir|hem|hemisphere)", re.IGNORECASE)
_WHICH_LINE = re.compile(r"(track|route|run|piste|trail)[ _]?(id|fid|name|no|number)?", re.IGNORECASE)
_FEWEST_IN_A_LINE = 3  # on average
_MOST_NAMED = 6


def read_table(text: str, option: str | None) -> Reading:
    """`option` is what --columns says."""
    table = table_of(text)
    columns = columns_of(table, option)
    values = {role: values_of(table, role, column) for role, column in columns.items()}
    x_role, y_role, *_ = columns
    if x_role == "longitude":
        for role, negative in (("longitude", "W"), ("latitude", "S")):
            values[role] = _signed(table, values[role], negative)
    blank = np.full(len(table.data), np.nan)
    with np.errstate(all="ignore"):
        widths = values["right"] + values["left"] if "right" in values else values.get("width", blank)
    rows = np.column_stack([values[x_role], values[y_role], values.get("height", blank), widths]).tolist()
    points = [_point(number, *row) for (number, _), row in zip(table.data, rows, strict=True)]
    notes = [_how_read(table, columns), *skipped(points.count(None))]
    return Reading(_lines(table, points), "metres" if x_role == "x" else "degrees", notes)


def _point(number: int, x: float, y: float, z: float, width: float) -> Point | None:
    if math.isnan(x) != math.isnan(y):
        raise UserError(f"line {number}: a coordinate is missing. Fill it in, or remove the line.")
    height, breadth = (None if math.isnan(value) else value for value in (z, width))
    return None if math.isnan(x) else Point(f"line {number}", x, y, height, breadth)


def _cells_under(table: Table, name: re.Pattern[str]) -> list[list[str]]:
    """Of the first two columns with such a name."""
    found = [at for at in range(table.breadth) if name.fullmatch(table.name(at))]
    return [[cell_at(row, at) for _, row in table.data] for at in found[:2]]


def _signed(table: Table, degrees: Floats, negative: str) -> Floats:
    """Some loggers give the hemisphere a column of its own."""
    for letters in _cells_under(table, _HEMISPHERE):
        degrees = np.where([letter.upper() == negative for letter in letters], -np.abs(degrees), degrees)
    return degrees


def _lines(table: Table, points: list[Point | None]) -> list[Line]:
    """One, unless a column says which track or run each point is on."""
    for names in _cells_under(table, _WHICH_LINE):
        groups = [
            (name, [p for _, p in rows if p])
            for name, rows in groupby(zip(names, points, strict=True), lambda row: row[0])
        ]
        if all(names) and _FEWEST_IN_A_LINE * len(groups) <= len(points):
            refuse_too_many(0, len(groups))
            return [tagged_line(name if not name.isdigit() else "", group, {}) for name, group in groups]
    return [Line("", list(filter(None, points)))]


def _how_read(table: Table, columns: Columns) -> str:
    in_order = sorted(columns.items(), key=lambda item: item[1].at)
    read = ", ".join(f"{table.label(at)} as {role} in {unit.name}" for role, (at, unit) in in_order if unit)
    used = {column.at for column in columns.values()}
    unused = [table.label(at) for at in range(table.breadth) if at not in used]
    more = f" and {len(unused) - _MOST_NAMED} more" * (len(unused) > _MOST_NAMED)
    passed = f" Took no position, height or width from {', '.join(unused[:_MOST_NAMED])}{more}." * bool(unused)
    return f"Read {read}.{passed} `--columns` would change that."
