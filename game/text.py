"""Text that a player reads. Each message is a whole sentence or label, with named `{fields}` for what varies."""

import gettext
from dataclasses import dataclass

_catalogue = gettext.NullTranslations()


def use_catalogue(catalogue: gettext.NullTranslations) -> None:
    global _catalogue
    _catalogue = catalogue


def tr(message: str, /, **fields: object) -> str:
    return _catalogue.gettext(message).format(**fields)


def tr_count(one: str, many: str, count: int, /, **fields: object) -> str:
    """The form that suits `count`, which is also a field."""
    return _catalogue.ngettext(one, many, count).format(count=count, **fields)


def tr_as(meaning: str, message: str, /, **fields: object) -> str:
    """For a word that English uses in several senses."""
    return _catalogue.pgettext(meaning, message).format(**fields)


@dataclass(frozen=True)
class Phrase:
    """A message in a table. Calling it looks it up, so that it follows a change of language."""

    message: str
    meaning: str = ""  # as for `tr_as`

    def __call__(self, **fields: object) -> str:
        text = _catalogue.pgettext(self.meaning, self.message) if self.meaning else _catalogue.gettext(self.message)
        return text.format(**fields)

    def __str__(self) -> str:
        return self()


def ordinal(place: int) -> str:
    """gettext has no ordinals. Beside English's endings, first is a form of its own, as it is in French."""
    ending = 0 if place % 100 in (11, 12, 13) else place % 10
    if place == 1:
        return tr_as("first place", "1st")
    if ending == 1:
        return tr_as("place 21, 31, …", "{place}st", place=place)
    if ending == 2:
        return tr_as("place 2, 22, …", "{place}nd", place=place)
    if ending == 3:
        return tr_as("place 3, 23, …", "{place}rd", place=place)
    return tr_as("any other place", "{place}th", place=place)
