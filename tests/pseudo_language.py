"""A language that is English between marks, so that whatever is drawn outside them has bypassed gettext."""

import contextlib
import gettext
import re
from unittest import mock

from game.text import use_catalogue
from game.ui import font
from game.ui.drawing import Drawing

OPEN, CLOSE = "‹", "›"
_INNERMOST = re.compile(f"{OPEN}[^{OPEN}{CLOSE}]*{CLOSE}")


class Marked(gettext.NullTranslations):
    def gettext(self, message):
        return f"{OPEN}{message}{CLOSE}"

    def ngettext(self, one, many, count):
        return self.gettext(one if count == 1 else many)

    def pgettext(self, meaning, message):
        return self.gettext(message)


@contextlib.contextmanager
def speaking(catalogue):
    use_catalogue(catalogue)
    try:
        yield
    finally:
        use_catalogue(gettext.NullTranslations())


def unmarked(text):
    return text.replace(OPEN, "").replace(CLOSE, "")


def has_unmarked_word(text):
    while _INNERMOST.search(text):
        text = _INNERMOST.sub(" ", text)
    return bool(re.search(r"[^\W\d_]{2}", text))


@contextlib.contextmanager
def untranslated_text():
    """Yields a set that gathers each drawn text with a word outside the marks. Users' own text is among them."""
    found, pieces = set(), set()
    draw, shorten = Drawing.text, font.shortened

    def note(text):
        if text not in pieces and has_unmarked_word(text):
            found.add(text)

    def drawing(art, text, *arguments, **named):
        note(text)
        return draw(art, text, *arguments, **named)

    def judged_whole(cut):
        """Cutting parts a mark from its partner."""

        def cutting(text, *arguments, **named):
            note(text)
            with mock.patch.object(font, "shortened", shorten):  # wrapping shortens its last line
                result = cut(text, *arguments, **named)
            pieces.update([result] if isinstance(result, str) else result)
            return result

        return cutting

    with (
        speaking(Marked()),
        mock.patch.object(Drawing, "text", drawing),
        mock.patch.multiple(font, shortened=judged_whole(font.shortened), wrapped=judged_whole(font.wrapped)),
    ):
        yield found
