"""A list in brackets, with items added, removed or reordered. Each item takes its comments and spacing along."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from game.datafile.spans import Span

_COMMA_AND_COMMENT = re.compile(r"(?P<comma>(?:\s|#.*+)*+,)?(?:[ \t]*#.*+|[ \t]+$)?", re.MULTILINE)


class _Slot(NamedTuple):
    before: str  # the lines above it, and its indent
    after: str  # its comma, and the comment beside it
    has_comma: bool


def rearranged(text: str, array: Span, items: Sequence[tuple[int | None, str]], *, keep_beside: bool) -> str:
    """Each item is the index that it had, if any, and its text. Removed ones may leave the comments beside them."""
    slots, opening, closing = _slots(text, array)
    above, left_over = _comments_of_removed(slots, {origin for origin, _ in items}, keep_beside)
    model = next((slot.before for slot in slots if "\n" in slot.before), "\n  ")
    new_line = model[model.rindex("\n") :]
    fresh = _Slot(new_line if not slots or "\n" in slots[-1].before else " ", "", False)
    parts = ["[", opening]
    for row, (origin, item) in enumerate(items):
        before, after, has_comma = fresh if origin is None else slots[origin]
        if "\n" not in before and (row == 0) != (origin == 0):
            before = " " if row else slots[0].before if "\n" not in slots[0].before else new_line
        if "\n" not in before and (above.get(origin) or "#" in parts[-1]):
            before = new_line
        if row < len(items) - 1 or not slots or slots[-1].has_comma:
            after = after if has_comma else f",{after}"
        else:
            after = after.removeprefix(",")
        parts += [above.get(origin, ""), before, item, after]
    if "\n" not in closing and (left_over or "#" in parts[-1]):
        closing = "\n"
    return "".join([*parts, left_over, closing, "]"])


def _slots(text: str, array: Span) -> tuple[list[_Slot], str, str]:
    """And what follows the opening bracket on its line, and what is left before the closing one."""

    def rest(position: int) -> re.Match[str]:
        found = _COMMA_AND_COMMENT.match(text, position)
        assert found is not None
        return found

    slots = []
    opening = after = rest(array.start + 1)
    for item in array.items:
        before, after = text[after.end() : item.start], rest(item.end)
        slots.append(_Slot(before, after[0], bool(after["comma"])))
    return slots, opening[0], text[after.end() : array.end - 1]


def _comments_of_removed(
    slots: list[_Slot], kept: set[int | None], keep_beside: bool
) -> tuple[dict[int | None, str], str]:
    """Lines above a removed item may head those after it too, so they go to the next that stays, or to the end."""
    above: dict[int | None, str] = {}
    waiting = ""
    for index, slot in enumerate(slots):
        if index in kept:
            above[index], waiting = waiting, ""
        else:
            lines, _, indent = slot.before.rpartition("\n")
            waiting += lines + "".join(f"\n{indent}{note}" for note in re.findall("#.*", slot.after) if keep_beside)
    return above, waiting
