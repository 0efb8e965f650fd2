"""What the report's figures share: their colours, and their way into the page."""

import base64
import io
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import TypeVar

from matplotlib.figure import Figure

INK = "#141a4a"
FAINT = "#c9d3ea"
WIDTH_INCHES = 11
GROUP_COLOURS = {"best": "#00875f", "medium": "#d98200", "worst": "#d6246e"}

Key = TypeVar("Key")


def new_figure(height: float) -> Figure:
    return Figure(figsize=(WIDTH_INCHES, height), layout="constrained")


def data_address(figure: Figure) -> str:
    png = io.BytesIO()
    figure.savefig(png, format="png", dpi=140, metadata={"Software": None})
    return "data:image/png;base64," + base64.b64encode(png.getvalue()).decode()


def plain(name: str) -> str:
    """A name as matplotlib must be given it: there, dollar signs start a formula."""
    printable = "".join(letter if letter.isprintable() else " " for letter in name)
    return (printable if len(printable) <= 24 else printable[:23] + "…").replace("$", r"\$")


def runs(keys: Sequence[Key]) -> Iterator[tuple[Key, int, int]]:
    """Each stretch of equal keys, with its first index and the index after its last."""
    start = 0
    for key, alike in groupby(keys):
        end = start + len(list(alike))
        yield key, start, end
        start = end
