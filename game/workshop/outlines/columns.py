"""Decide which of a table's columns are the position, the height and the width, or refuse to guess."""

from typing import NamedTuple, NoReturn

import numpy as np

from game.errors import UserError
from game.track.line import Floats
from game.workshop.outlines.cells import Table, cell_at
from game.workshop.outlines.headers import DEGREES, KILOMETRES, METRES, Heading, Sureness, Unit, heading
from game.workshop.outlines.outline import printable

_PLANS = (("longitude", "latitude"), ("x", "y"))
_UNNAMED = {2: ("x", "y"), 3: ("x", "y", "width"), 4: ("x", "y", "right", "left")}
_NARROWEST, _WIDEST, _MOST_WIDENING = 2.0, 40.0, 3.0
_ROUTE = 0.5  # degrees across, at most, where it is in doubt whether they are degrees
_MOST_ALIKE = 3
_AGREEMENT = 0.15  # of a column's range
_A_CLIFF, _A_SLOPE = 0.5, 0.2  # climb and descent together, over the length
_HOW = "Name them with --columns, such as --columns latitude=2,longitude=3,height_ft=5 or --columns x,y,height."


class Column(NamedTuple):
    at: int
    unit: Unit | None


Columns = dict[str, Column]  # by role


def columns_of(table: Table, option: str | None) -> Columns:
    """Each with its unit. The first two are the position, across and then up the map."""
    if option is not None:
        columns = _with_units(table, _as_named(table, option))
    else:
        columns = _with_units(table, _by_header(table) if table.header else _by_order(table))
    x, y, *_ = columns.values()
    table.refuse_thousands_marks([x.at, y.at], [columns["height"].at] if "height" in columns else [])
    if option is None:
        _refuse_unlikely(table, columns)
    return columns


def values_of(table: Table, role: str, column: Column) -> Floats:
    """In metres or degrees, and NaN where there is none."""
    with np.errstate(over="ignore"):
        return table.numbers(column.at, role) * (column.unit.size if column.unit else 1.0)


def _headings(table: Table) -> list[Heading | None]:
    return [heading(table.name(at), cell_at(table.units, at)) for at in range(table.breadth)]


def _refuse(table: Table, doubt: str, how: str = _HOW) -> NoReturn:
    raise UserError(f"line {(table.header or table.data[0])[0]}: {doubt} {how}")


def _as_named(table: Table, option: str) -> Columns:
    names = [table.name(at).casefold() for at in range(table.breadth)]
    headings, columns = _headings(table), Columns()
    for place, item in enumerate(option.split(","), 1):
        role, equals, source = (part.strip() for part in item.partition("="))
        if not equals and role in ("", "-", "_"):
            continue
        if (named := heading(role)) is None or named.sureness is Sureness.DOUBTFUL:
            raise UserError(
                f"--columns: {printable(role)!r} is not x, y, longitude, latitude, height, width, right or left, "
                "with a unit or without, such as height_ft. A column that is none of those is a dash."
            )
        source = source.casefold() if equals else str(place)
        matches = [at for at in range(table.breadth) if source == str(at + 1)]
        matches = matches or [at for at, name in enumerate(names) if name and name == source]
        if len(matches) != 1:
            many = "more than one" if matches else "no"
            raise UserError(f"--columns: there is {many} column {printable(source)!r}. It has {_labels(table)}.")
        if named.role in columns or any(column.at == matches[0] for column in columns.values()):
            raise UserError(f"--columns: {printable(item)!r} names a role or a column for the second time.")
        # What the header says of the unit still holds, whatever the column is called.
        stated = heading(f"x {_unit_in(table, matches[0])}") if headings[matches[0]] is None else headings[matches[0]]
        columns[named.role] = Column(matches[0], named.unit or (stated.unit if stated else None))
    plans = [plan for plan in _PLANS if columns.keys() & plan]
    if len(plans) != 1 or not columns.keys() >= set(plans[0]):
        raise UserError("--columns must name either x and y, or longitude and latitude.")
    if len(columns.keys() & {"right", "left"}) == 1 or columns.keys() >= {"right", "width"}:
        raise UserError("--columns must give a width either as width, or as both right and left.")
    return {role: columns[role] for role in plans[0]} | columns


def _unit_in(table: Table, at: int) -> str:
    last = table.name(at).replace("[", "(").replace("_", "(").rpartition("(")
    return f"({last[2] if last[1] else cell_at(table.units, at)}"


def _by_order(table: Table) -> Columns:
    """With no header, a third and fourth column are widths, so long as they look like widths."""
    if table.breadth not in _UNNAMED:
        _refuse(table, f"there are {table.breadth} columns and no header that names them.")
    columns = {role: Column(at, None) for at, role in enumerate(_UNNAMED[table.breadth])}
    xs, ys, *sides = (values_of(table, role, column) for role, column in columns.items())
    if _are_degrees(xs, ys) and max(_largest(xs), _largest(ys)) <= 90:
        rest = ",height" * (table.breadth == 3)
        how = f"Add --columns latitude,longitude{rest} or --columns longitude,latitude{rest}."
        _refuse(table, "columns 1 and 2 look like degrees, but no header says which is the latitude.", how)
    widths = np.sum(np.clip(sides, -1e9, 1e9), axis=0) if sides else np.array([])
    if (widths := widths[~np.isnan(widths)]).size:
        least, most = float(widths.min()), float(widths.max())
        a_slope = len(widths) > 4 and abs(np.sign(np.diff(widths.clip(0, _WIDEST))).mean()) > 0.8
        if a_slope or not _NARROWEST <= least <= most <= min(_WIDEST, _MOST_WIDENING * least):
            read = ", ".join(f"column {at + 1} as {role}" for role, (at, _) in columns.items())
            doubt = f"with no header it would read {read}, but {least:.6g} to {most:.6g} m don't look like widths."
            _refuse(table, doubt, "Say what they are, such as --columns x,y,height or --columns x,y,width.")
    return columns


def _by_header(table: Table) -> Columns:
    found = {at: named for at, named in enumerate(_headings(table)) if named and at in table.with_values}
    sure = {named.role for named in found.values() if named.sureness > Sureness.DOUBTFUL}
    plans = [plan for plan in _PLANS if sure >= set(plan)]
    if not plans:
        doubt = f"no columns with numbers are called x and y, or longitude and latitude. It has {_labels(table)}."
        _refuse(table, doubt)
    chosen = {role: _one_for(table, role, found) for role in plans[0]}
    if len(plans) > 1:
        if any(column and _range(values_of(table, role, column)) > _ROUTE for role, column in chosen.items()):
            _refuse(table, "the position could be x and y, or longitude and latitude.")
        # A z belongs with the x and y.
        found = {at: named for at, named in found.items() if named.role != "height" or named.sureness != Sureness.SHORT}
    for at, named in found.items():
        if named.role == "latitude" and table.name(at).lower().split()[0] == "breite":  # German for both
            found[at] = named if chosen.get("latitude") == (at, named.unit) else named._replace(role="width")
    widths = ("right", "left") if sure >= {"right", "left"} else ("width",)
    chosen |= {role: _one_for(table, role, found) for role in ("height", *widths)}
    return {role: column for role, column in chosen.items() if column}


def _one_for(table: Table, role: str, found: dict[int, Heading]) -> Column | None:
    """The surest column for a role. Of several, the first will do only if they all tell the same story."""
    fitting = {at: named for at, named in found.items() if named.role == role}
    if not fitting:
        return None
    best = max(named.sureness for named in fitting.values())
    first, *others = [Column(at, named.unit) for at, named in fitting.items() if named.sureness == best]
    if best is Sureness.DOUBTFUL:
        _refuse(table, f"{table.label(first.at)} may or may not be the {role}.")
    for other in others:
        values = values_of(table, role, first)
        leeway = _AGREEMENT * _range(values)
        with np.errstate(all="ignore"):
            if len(others) > _MOST_ALIKE or _range(values - values_of(table, role, other)) > leeway:
                _refuse(table, f"{table.label(first.at)} and {table.label(other.at)} could each be the {role}.")
    return first


def _with_units(table: Table, columns: Columns) -> Columns:
    (x_role, x), (y_role, y), *rest = columns.items()
    stated = x.unit or y.unit
    if x_role == "x" and stated is None:
        # Mapping programs call degrees X and Y too.
        xs, ys = values_of(table, x_role, x), values_of(table, y_role, y)
        stated = DEGREES if _are_degrees(xs, ys) else METRES
        x, y = (y, x) if stated is DEGREES and _largest(ys) > 90 else (x, y)
    x, y = (Column(at, unit or stated or DEGREES) for at, unit in (x, y))
    assert x.unit and y.unit
    if x.unit.angle != y.unit.angle or (x_role != "x" and not x.unit.angle):
        _refuse(table, f"{table.label(x.at)} is in {x.unit.name} and {table.label(y.at)} in {y.unit.name}.")
    for role, (at, unit) in rest:
        if unit is None and not x.unit.angle and x.unit not in (METRES, KILOMETRES):
            how = f"Give each its unit, such as --columns x={x.at + 1},y={y.at + 1},{role}_ft={at + 1}."
            _refuse(table, f"the position is in {x.unit.name}, but {table.label(at)} has no unit.", how)
        if unit and unit.angle:
            _refuse(table, f"{table.label(at)} is in {unit.name}, which a {role} can't be.")
    position = dict(zip(_PLANS[not x.unit.angle], (x, y), strict=True))
    return position | {role: Column(at, unit or METRES) for role, (at, unit) in rest}


def _refuse_unlikely(table: Table, columns: Columns) -> None:
    """Refuse names that the numbers below them belie."""
    (x_role, x), (y_role, y), *_ = columns.items()
    xs, ys = values_of(table, x_role, x), values_of(table, y_role, y)
    if x_role == "longitude":
        if all(np.any(values < 0) and np.any(values > 0) and 0.2 < _range(values) < 180 for values in (xs, ys)):
            _refuse(table, f"{table.label(y.at)} and {table.label(x.at)} look more like forces than a position.")
    elif "height" in columns and (z := _headings(table)[columns["height"].at]) and z.sureness is Sureness.SHORT:
        zs = values_of(table, "height", columns["height"])
        with np.errstate(all="ignore"):
            dx, dy, dz = np.abs(np.diff([xs, ys, zs]))
            as_z, as_y = (np.nansum(up) / np.nansum(np.hypot(dx, along)) for up, along in ((dz, dy), (dy, dz)))
        if as_z > _A_CLIFF and as_y < _A_SLOPE:  # games have y pointing up
            up = columns["height"].at + 1
            how = f"If y is the height, add --columns x={x.at + 1},y={up},height={y.at + 1}."
            _refuse(table, f"{table.label(up - 1)} is too steep to be the height.", how)


def _are_degrees(xs: Floats, ys: Floats) -> bool:
    """A route in degrees is a speck, far from the origin."""
    placed = (xs != 0) | (ys != 0)
    xs, ys = xs[placed], ys[placed]
    nearer, further = sorted((_largest(xs), _largest(ys)))
    breadth = max(_range(xs), _range(ys))
    return nearer <= 90 and further <= 180 and breadth < _ROUTE and further > max(20 * breadth, 5)


def _largest(values: Floats) -> float:
    return float(np.abs(values[np.isfinite(values)]).max(initial=0.0))


def _range(values: Floats) -> float:
    known = values[np.isfinite(values)]
    return float(known.max()) - float(known.min()) if known.size else 0.0


def _labels(table: Table) -> str:
    shown = [table.label(at).removeprefix("column ") for at in range(min(table.breadth, 30))]
    return f"the columns {', '.join(shown)}{' and more' * (table.breadth > len(shown))}"
