"""A file's bytes as text, and edited text as bytes of the same make."""

import codecs
import difflib
import io
import json
import re
from collections import Counter
from pathlib import Path

from game.datafile.mistakes import heading
from game.errors import UserError, about
from game.text import tr

MAX_BYTES = 2_000_000

_LINE_END = re.compile(r"(\r\n|\r|\n)")


def read_text(path: Path, limit: int = MAX_BYTES, errors: str = "strict") -> str:
    """UTF-8, or the UTF-16 that Windows calls Unicode. Every line ends in a plain newline."""
    return decoded(read_bytes(path, limit), path, errors)


def decoded(data: bytes, path: Path, errors: str = "strict") -> str:
    try:
        return io.StringIO(data.decode(json.detect_encoding(data), errors), newline=None).read()
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        cause = tr("this is not UTF-8 text. Save it with the encoding UTF-8.")
        raise UserError(about(heading(path, line), cause)) from error


def read_bytes(path: Path, limit: int = MAX_BYTES) -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read(limit + 1)
    except OSError as error:
        raise UserError(about(path, tr("can't be read: {reason}.", reason=error.strerror))) from error
    if len(data) > limit:
        raise UserError(about(path, tr("the file is over the limit of {size} MB.", size=limit // 1_000_000)))
    return data


def encoded_like(text: str, model: bytes) -> bytes:
    """With the encoding, the byte order mark and the line ends of the file that the text was read from."""
    encoding = json.detect_encoding(model)
    text = _with_line_ends(text, model.decode(encoding, "replace"))
    if encoding in ("utf-16", "utf-32"):  # these would write in this machine's byte order
        return f"\ufeff{text}".encode(f"{encoding}-{'le' if model.startswith(codecs.BOM_LE) else 'be'}")
    return text.encode(encoding)


def _with_line_ends(text: str, model: str) -> str:
    parts = _LINE_END.split(model)
    old_lines, old_ends = parts[:-1:2], parts[1::2]
    counts = Counter(old_ends)
    usual = max(counts, key=counts.__getitem__, default="\n")
    if len(counts) <= 1:
        return text.replace("\n", usual)
    *lines, last = text.split("\n")
    ends = [usual] * len(lines)
    for _, old_start, old_end, start, end in difflib.SequenceMatcher(None, old_lines, lines).get_opcodes():
        count = min(old_end - old_start, end - start)
        ends[start : start + count] = old_ends[old_start : old_start + count]
    return "".join(line + end for line, end in zip(lines, ends, strict=True)) + last
