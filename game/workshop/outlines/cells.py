"""A table's rows and numbers, as spreadsheets in any country and data loggers save them."""

import csv
import re
import unicodedata
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property, lru_cache

import numpy as np

from game.errors import UserError
from game.track.line import Floats
from game.workshop.outlines.headers import heading, names_a_position
from game.workshop.outlines.outline import printable, refuse_too_many

MAX_COLUMNS = 1_000
# In order of preference, as commas may also be decimal marks.
_DELIMITERS = ";\t|, "
_LINES_SAMPLED, _SAMPLED_LENGTH = 100, 10_000
_NUMBER = re.compile(r"[-+]?(\d+([.,]\d*)?|[.,]\d+)(e[-+]?\d+)?|[-+]?(nan|inf|infinity)", re.IGNORECASE)
_SPREADSHEET_ERROR = re.compile(r"#[A-Z/0]+[!?]?|##+")
_BLANKS = ("", "-", "na", "n/a", "#n/a", "nan", "null", "none")

Row = tuple[int, list[str]]  # its line in the file, and its cells


@dataclass(frozen=True)
class Table:
    header: Row | None
    units: list[str]
    data: list[Row]
    breadth: int  # in columns

    def name(self, column: int) -> str:
        return cell_at(self.header[1], column).lstrip("# ") if self.header else ""

    def label(self, column: int) -> str:
        name = printable(self.name(column))
        return f'column {column + 1} "{name}"' if name else f"column {column + 1}"

    @cached_property
    def with_values(self) -> set[int]:
        return {column for _, row in self.data for column, cell in enumerate(row) if cell}

    def numbers(self, column: int, what: str) -> Floats:
        """NaN where a cell is blank."""
        values = []
        for number, row in self.data:
            cell = cell_at(row, column)
            if cell.lower() in _BLANKS:
                cell = "nan"
            elif not _NUMBER.fullmatch(cell):
                raise UserError(f"line {number}: {what} is {cell[:40]!r}, which is not a plain number such as 1234.5.")
            values.append(float(cell.replace(",", ".")))
        return np.array(values)

    def refuse_thousands_marks(self, *groups: list[int]) -> None:
        """1,200 is 1.2 in one country and 1200 in another, so the other numbers in its group must show which it is."""
        grouped = [
            [(n, cell) for n, row in self.data for at in group if (cell := cell_at(row, at))] for group in groups
        ]
        by_mark = [[(n, cell) for cells in grouped for n, cell in cells if mark in cell] for mark in ",."]
        doubtful = min(by_mark, key=len) or [cell for cells in grouped for cell in _in_thousands(cells)]
        if doubtful and _NUMBER.fullmatch(doubtful[0][1]):
            raise UserError(
                f"line {doubtful[0][0]}: {doubtful[0][1][:40]!r} could have a thousands mark or a decimal mark. "
                "Save the numbers without thousands marks, and all with the same decimal mark."
            )


def _in_thousands(cells: list[tuple[int, str]]) -> list[tuple[int, str]]:
    """The numbers with a mark, if each has three digits after it while others have none."""
    marked = [(number, cell) for number, cell in cells if "," in cell or "." in cell]
    whole = [len(cell.lstrip("-")) for _, cell in cells if re.fullmatch(r"-?\d+", cell)]
    in_threes = all(re.fullmatch(r"-?[1-9]\d{0,2}[,.]\d{3}", cell) for _, cell in marked)
    return marked if in_threes and (max(whole, default=0) == 3 or len(marked) < 0.9 * len(cells)) else []


def cell_at(row: list[str], column: int) -> str:
    return row[column] if column < len(row) else ""


def table_of(text: str) -> Table:
    refuse_too_many(text.rstrip().count("\n") - _LINES_SAMPLED)
    lines = unicodedata.normalize("NFKC", text).replace("\N{MINUS SIGN}", "-").rstrip().split("\n")
    sample = [line[:_SAMPLED_LENGTH] for line in lines if line.strip(f'{_DELIMITERS}"')][:_LINES_SAMPLED]
    delimiter = max(_DELIMITERS, key=lambda mark: _likelihood(sample, mark))
    rows = list(_rows(lines, delimiter))
    _refuse_open_quotes(rows, delimiter)
    if (start := _header_at(rows)) is None:
        header, body = None, rows[next((at for at, (_, row) in enumerate(rows) if _is_data(row)), len(rows)) :]
    else:
        header, body = rows[start], rows[start + 1 :]
    # Comments, and the header again where files were joined, are passed over.
    body = [(n, row) for n, row in body if not _is_comment(row) and not (header and row == header[1])]
    # Loggers follow the header with a row of units, and some with a row of sources too.
    wordy = next((at for at, (_, row) in enumerate(body[:3]) if not _is_wordy(row)), 0) if header else 0
    units, data = body[0][1] if wordy else [], body[wordy:]
    while len(data) > 2 and len(data[-1][1]) == 1 and not _NUMBER.fullmatch(data[-1][1][0]):
        data.pop()  # a remark below the table
    if not data:
        raise UserError("no line holds an x and a y. Put one point on each line, such as 12.5,40.")
    breadth = len(header[1]) if header else _usual_breadth(data)
    for number, row in data:
        if _NUMBER.fullmatch(cell_at(row, breadth)):
            hint = " If the numbers have decimal commas, separate the columns with semicolons." * (delimiter == ",")
            raise UserError(f"line {number}: there are {len(row)} columns where {breadth} are expected.{hint}")
    return Table(header, units, data, breadth)


def _likelihood(lines: list[str], delimiter: str) -> tuple[bool, int]:
    try:
        rows = [row for _, row in _rows(lines, delimiter, _SAMPLED_LENGTH)]
    except UserError:
        return False, 0
    count = sum(map(_is_data, rows))
    return delimiter != " " and any(map(_names_a_position, rows)), count


def _rows(lines: list[str], delimiter: str, most: int = MAX_COLUMNS) -> Iterator[Row]:
    if delimiter == " ":
        lines = [re.sub(r" (?=[(\[])", "", line.replace("# ", "#").replace("\t", " ")).strip() for line in lines]
    reader = csv.reader((f"{line}\n" for line in lines), delimiter=delimiter, skipinitialspace=True)
    number = 1
    try:
        for row in reader:
            cells = [cell.strip() for cell in row]
            while cells and not cells[-1]:
                cells.pop()
            if len(cells) > most:
                raise UserError(f"line {number}: there are over {most:,} columns, which is the limit.")
            if cells:
                yield number, cells
            number = reader.line_num + 1
    except csv.Error as error:
        raise UserError(f"line {number}: {error}. Is a quotation mark left open?") from error


def _header_at(rows: list[Row]) -> int | None:
    """The last row above the points that names a position, or else a row of words that is as broad as they are."""
    top = [row for _, row in rows[:_LINES_SAMPLED]]
    # What a logger says about the session may hold numbers too, but not for long.
    first = next((at for at in range(len(top)) if all(map(_is_data, top[at : at + 5]))), len(top))
    if named := [at for at, row in enumerate(top[:first]) if _names_a_position(row)]:
        return next(at for at in named if top[at] == top[named[-1]])
    first = next((at for at, (_, row) in enumerate(rows) if _is_data(row)), 0) if first == len(top) else first
    if not first:
        return None
    breadth = _usual_breadth(rows[first:])
    wordy = [at for at in range(max(first - 3, 0), first) if len(rows[at][1]) >= breadth and _is_wordy(rows[at][1])]
    return wordy[0] if wordy else None


def _names_a_position(row: list[str]) -> bool:
    return not _is_data(row) and names_a_position([_heading(cell) for cell in row])


_heading = lru_cache(maxsize=4096)(heading)


def _usual_breadth(rows: list[Row]) -> int:
    return Counter(len(row) for _, row in rows).most_common(1)[0][0]


def _is_comment(row: list[str]) -> bool:
    return row[0].startswith("#") and not (len(row) > 1 and _SPREADSHEET_ERROR.fullmatch(row[0]))


def _is_data(row: list[str]) -> bool:
    return sum(bool(_NUMBER.fullmatch(cell)) for cell in row) >= 2 and not _is_comment(row)


def _is_wordy(row: list[str]) -> bool:
    return not any(_NUMBER.fullmatch(cell) or _SPREADSHEET_ERROR.fullmatch(cell) for cell in row)


def _refuse_open_quotes(rows: list[Row], delimiter: str) -> None:
    for number, row in rows:
        if any(delimiter in line and re.match(r"[-\d]", line) for cell in row for line in cell.split("\n")[1:]):
            raise UserError(f"line {number}: a quotation mark is left open, and takes in the points that follow.")
