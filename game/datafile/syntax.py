"""Parse TOML, going on past a faulty line where that can't mislead, and name the slip that was probably made."""

import re
import tomllib
from typing import Any, NamedTuple

from game.datafile.mistakes import MOST_SHOWN, Mistake
from game.text import Phrase, tr

# The parser's time and memory grow as the square of the number of parts in a key.
_ENDLESS_KEY = re.compile(r"""(?:\.[ \t]*(?:[\w-]+|"[^"\n]*"|'[^'\n]*')[ \t]*){32}""")
_MOST_PARSED = 2_000_000  # characters in all, as the parser starts again after each faulty line
_POSITION = re.compile(r" \(at (?:line (\d+), column (\d+)|end of document)\)")
_HEADER = re.compile(r"\s*\[+\s*[^\W\d]")
_SLIPS = {
    r"^\s*```": Phrase("Remove this line: it came along with text pasted from a page or a chat."),
    r"[“”‘’„«»]": Phrase('Use straight quotes ("), not curly ones.'),
    r"=\s*[-+]?\d+,\d": Phrase("Write decimals with a point, as in 1.5."),
    r"=[^\"']*;": Phrase("Separate items with commas, not semicolons."),
    r"=\s*(True|TRUE|False|FALSE)": Phrase("Write true and false in lower case."),
    r"[\xa0\u202f\u2212\u2013]": Phrase("Retype the spaces and minus signs: a word processor has changed them."),
    r"=\s*(?!true|false|nan|inf)[^\W\d]": Phrase('Put text in quotes, as in "text".'),
    r"^\s*[^\W\d][^=]*$": Phrase("A line of your own text must start with #."),
}


class Parsed(NamedTuple):
    data: dict[str, Any]
    text: str  # that the data came from. A faulty line is empty in it, or holds an empty table if it was in a list
    slips: list[Mistake]


def parse(text: str) -> Parsed:
    if endless := _ENDLESS_KEY.search(text):
        number = text.count("\n", 0, endless.start()) + 1
        return Parsed({}, "", [Mistake(None, tr("dotted keys are nested far too deeply."), line=number)])
    slips: list[Mistake] = []
    while True:
        try:
            return Parsed(tomllib.loads(text), text, slips)
        except RecursionError:
            return Parsed({}, "", [*slips, Mistake(None, tr("brackets are nested far too deeply."))])
        except ValueError as error:
            slip, mended = _slip(text, str(error))
        if slips and slip.line == slips[-1].line:
            return Parsed({}, "", slips)
        slips.append(slip)
        if mended is None or len(slips) > MOST_SHOWN or len(slips) * len(text) > _MOST_PARSED:
            return Parsed({}, "", slips)
        text = mended


def _slip(text: str, error: str) -> tuple[Mistake, str | None]:
    """And the text without it, unless what follows can't be read without that line."""
    reason, position = _POSITION.sub("", error)[:200], _POSITION.search(error)
    if position is None:
        return Mistake(None, tr("this is not valid TOML: {reason}.", reason=reason)), None
    if position[1] is None:
        cause = tr("this is not valid TOML: {reason} at the end of the file.", reason=reason)
        return Mistake(None, cause, line=text.rstrip().count("\n") + 1), None
    lines, number, column = text.split("\n"), int(position[1]), int(position[2])
    line = lines[number - 1]
    cause = tr("this is not valid TOML: {reason} at column {column}.", reason=reason, column=column)
    listed = line.lstrip().startswith(("{", "[")) and not _HEADER.match(line)
    if listed and error.startswith("Unclosed array") and not line[: column - 1].strip():
        advice, stand_in = " " + tr("The item before this one needs a comma after it."), f",{line}"
    else:
        near = line[: column + 40].partition("#")[0][-200:]
        advice = next((f" {advice()}" for pattern, advice in _SLIPS.items() if re.search(pattern, near)), "")
        stand_in = "{}," * listed
        whole = line.count("[") == line.count("]") and not _HEADER.match(line)
        if not whole or (not listed and _is_toml(line) and not error.startswith("Cannot overwrite")):
            return Mistake(None, cause + advice, line=number), None
    lines[number - 1] = stand_in
    return Mistake(None, cause + advice, line=number), "\n".join(lines)


def _is_toml(line: str) -> bool:
    """Then the fault lies before it, as with a list that was never closed."""
    try:
        tomllib.loads(line)
    except (ValueError, RecursionError):
        return False
    return True
