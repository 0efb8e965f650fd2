import pytest
from msgspec.structs import replace

from game.editor.editing.look_fields import dressing_fields
from game.errors import UserError
from game.track.schema import Dressing
from tests.workshop.shapes import EVERYTHING

BARE = replace(EVERYTHING, dressing=Dressing())


def field(label, spec=BARE):
    return next(each for each in dressing_fields(spec) if each.label() == label)


def test_kinds_are_typed_as_a_list_and_can_be_none_or_left_to_the_theme():
    wooded = field("Woods").typed(BARE, "fir, ice-crag")
    assert wooded.dressing.woods == ("fir", "ice-crag") and field("Woods", wooded).shown == "fir, ice-crag"
    assert [field("Woods", wooded).typed(wooded, text).dressing.woods for text in ("none", "")] == [(), None]
    with pytest.raises(UserError, match="Did you mean 'cabin'"):
        field("Houses").typed(BARE, "cabbin")


def test_every_key_steps_away_from_the_themes():
    assert all(each.stepped(BARE, 1).dressing != Dressing() for each in dressing_fields(BARE))
