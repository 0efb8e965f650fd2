"""Take one line from all that a file holds, and say what was left out."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from game.errors import UserError
from game.workshop.outlines import outline
from game.workshop.outlines.joining import chains
from game.workshop.outlines.outline import Kind, Line, Outline, Point, Reading, printable
from game.workshop.outlines.piece import Piece
from game.workshop.outlines.runs import cut_at_lifts, cut_at_restarts
from game.workshop.problems import counted

_SMALLEST_BREADTH = 1e-6
_HIGH_GROUND = 200.0
_MOST_NAMED = 8


class _Choice(NamedTuple):
    number: int
    whole: Piece
    joined: int  # from how many pieces


def outline_of(reading: Reading, wanted: str | None, keep_climbs: bool) -> Outline:
    """The line with that number or name, or else the best."""
    pieces, notes = _pieces(reading, keep_climbs)
    choices = _choices(pieces)
    if wanted is None:
        chosen = _best(choices)
        if chosen.whole.kind is Kind.LIFT:
            raise UserError(f"it holds only lifts. To race one even so, name it with --line:{_some(choices)}")
    elif numbered := [choice for choice in choices if str(choice.number) == wanted.strip()]:
        chosen = numbered[0]
    else:
        choices = _choices(pieces, wanted)
        named = [choice for choice in choices if _is_named(choice.whole, wanted)]
        if not named:
            raise UserError(f"--line: it has no line {printable(wanted)!r}. It has:{_some(choices)}")
        chosen = _best(named)
        # The numbers that are shown must be the ones that --line takes.
        own = {id(point) for point in chosen.whole.points}
        choices = [choice for choice in _choices(pieces) if not own.issuperset(map(id, choice.whole.points))]
    line = chosen.whole
    notes += [f"Joined {chosen.joined} lines end to end."] * (chosen.joined > 1)
    if others := [choice for choice in choices if choice is not chosen]:
        took = f"line {chosen.number}" if chosen in choices else "the line named"
        notes.append(
            f"Took {took}: {_described(line)}. Left out {counted(len(others), 'other line')}; "
            f"`--line` picks one by its number or name:{_some(others)}"
        )
    widths = outline.filled([point.width for point in line.points])
    if reading.units == "drawing":  # its y runs down the page, and its lines have names such as "path12"
        return Outline("", line.points, line.plan * (1, -1) / np.ptp(line.plan, axis=0).max(), None, None, notes)
    return Outline(line.name, line.points, line.plan, line.heights, widths, notes)


def listed(reading: Reading, keep_climbs: bool) -> list[str]:
    return [_row(choice) for choice in _choices(_pieces(reading, keep_climbs)[0])]


def _pieces(reading: Reading, keep_climbs: bool) -> tuple[list[Piece], list[str]]:
    lines, units, notes = reading
    count = sum(len(line.points) for line in lines)
    outline.refuse_too_many(count, len(lines))
    for line in lines:
        outline.refuse_absurd(line.points, units)
    if units == "degrees":
        lines = [line._replace(points=_measured(line)) for line in lines]
    notes = [*notes, *outline.skipped(count - sum(len(line.points) for line in lines))]
    pieces = _going_somewhere([Piece(printable(name, 60), points, kind, units) for name, points, kind in lines])
    if not pieces:
        raise UserError("an outline needs points in at least two different places.")
    if not keep_climbs and units != "drawing":
        pieces = [part for piece in pieces for part in cut_at_restarts(piece)]
        outline.refuse_too_many(0, len(pieces))
        if units == "degrees":
            whole, pieces = len(pieces), cut_at_lifts(pieces)
            notes += ["Cut it at its lifts. `--shape circuit` would keep them."] * (len(pieces) > whole)
    return _going_somewhere(pieces), notes


def _going_somewhere(pieces: list[Piece]) -> list[Piece]:
    return [piece for piece in pieces if piece.points and np.ptp(piece.ground, axis=0).max() >= _SMALLEST_BREADTH]


def _measured(line: Line) -> list[Point]:
    """Without the zeros that a receiver or a map writes for a position or a height that it doesn't know."""
    points = [point for point in line.points if point.x or point.y]
    if any(abs(point.x) < 1 and abs(point.y) < 1 for point in points):
        points = line.points
    if min((point.z for point in points if point.z), default=0.0) > _HIGH_GROUND:
        return [point._replace(z=None) if point.z == 0 else point for point in points]
    return points


def _choices(pieces: Sequence[Piece], name: str | None = None) -> list[_Choice]:
    """Whole lines, in the file's order. With a name, the pieces that have it are joined to no others."""
    if name is not None and (named := [piece for piece in pieces if _is_named(piece, name)]):
        pieces = named
    choices = []
    for number, chain in enumerate(sorted(chains(pieces), key=min), 1):
        whole = max((pieces[index] for index, _ in chain), key=lambda piece: piece.length)
        if len(chain) > 1:
            whole = replace(whole, points=[point for index, step in chain for point in pieces[index].points[::step]])
        choices.append(_Choice(number, whole, len(chain)))
    return choices


def _is_named(piece: Piece, name: str) -> bool:
    return bool(piece.name) and piece.name.casefold() == printable(name, 60).casefold()


def _best(choices: Sequence[_Choice]) -> _Choice:
    """The longest, or the first of equals. Among lifts or pistes, a way down comes before a road."""
    on_a_mountain = any(choice.whole.kind in (Kind.LIFT, Kind.PISTE) for choice in choices)

    def merit(choice: _Choice) -> tuple[bool, bool, bool, float]:
        line = choice.whole
        descent, length = on_a_mountain and line.descends, float(f"{line.length:.4g}")
        return line.kind is not Kind.LIFT, line.kind not in (Kind.AREA, Kind.ROUTE), descent, length

    return max(choices, key=merit)


def _some(choices: Sequence[_Choice]) -> str:
    shown = sorted(choices, key=lambda choice: (choice.whole.kind in (Kind.LIFT, Kind.AREA), -choice.whole.length))
    rows = [_row(choice) for choice in sorted(shown[:_MOST_NAMED], key=lambda choice: choice.number)]
    rows += [f"and {len(choices) - len(rows)} more, which `--list` shows"] * (len(choices) > len(rows))
    return "".join(f"\n  {row}" for row in rows)


def _row(choice: _Choice) -> str:
    return f"{choice.number}: {_described(choice.whole)}"


def _described(line: Piece) -> str:
    words = [f'"{line.name}"'] * bool(line.name)
    words += [line.kind.value] * (line.kind not in (Kind.LINE, Kind.RECORDING))
    words.append(f"{line.length:,.0f} {'units' if line.units == 'drawing' else 'm'} long")
    words += [f"{abs(line.drop):,.0f} m {'down' if line.drop > 0 else 'up'}"] * (abs(line.drop) >= 10)
    return ", ".join(words)
