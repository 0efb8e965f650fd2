from pathlib import Path
from typing import Annotated, Literal

import msgspec
import pytest

from game.datafile import Table, convert, examine
from game.errors import UserError


class Snow(Table, frozen=True):
    drag: float
    grip: float


class Snows(Table, frozen=True, rename="kebab"):
    ice: Snow
    deep_snow: Snow


class WithFields(Table, frozen=True):
    snows: Snows


class WithKeys(Table, frozen=True):
    snows: Annotated[dict[Literal["ice", "deep-snow"], Snow], msgspec.Meta(min_length=2)]


WHOLE = {"drag": 1, "grip": 1}


@pytest.mark.parametrize("base", [None, {}, {"snows": {"ice": WHOLE, "deep-snow": WHOLE}}])
@pytest.mark.parametrize(
    "text",
    [
        "[snows]",
        "snows = 3",
        "snows.ice = 3",
        "[Snows.Deep_Snow]\nDRAG = 2",
        "[snows.deep-snwo]\ndrag = 2",
        "[snows.lava]\ndrag = 2",
        "[snows]\nice.drag = 2\nICE.grip = 2",
        "[snows]\nice = {drag = 1, grip = 1,5}\ndeepsnow = {drag = 'a', grip = 1}",
    ],
)
def test_a_table_with_listed_keys_reads_as_one_with_fields(text, base):
    assert examine(text, WithKeys, 1, base) == examine(text, WithFields, 1, base)


def test_a_listed_key_that_is_left_out_is_named():
    with pytest.raises(UserError, match="snows: missing key `deep-snow`"):
        convert({"snows": {"ice": WHOLE}}, WithKeys, Path("snows.toml"))
