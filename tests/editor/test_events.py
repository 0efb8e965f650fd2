from types import SimpleNamespace

from direct.showbase.MessengerGlobal import messenger

from game.editor.events import Event, Events
from game.input.wheel import BURST


def heard(*sent):
    """What the editor makes of one frame's events from a window."""
    events = Events(SimpleNamespace(win=None, clock=SimpleNamespace(frame_time=9.0)), canvas=None)
    events._make_thrower()
    for kind, name in sent:
        messenger.send(f"editor-{kind}", [name])
    events.destroy()
    return events.take()


def test_the_keypads_arrow_is_not_also_the_digit_that_opens_a_layer():
    assert heard(("raw", "2"), ("down", "arrow_down")) == [Event("down", "arrow_down")]
    assert heard(("down", "shift-arrow_left"), ("raw", "4")) == [Event("down", "shift-arrow_left")]
    assert heard(("raw", "1"), ("down", "&")) == [Event("down", "1"), Event("down", "&")]


def test_a_trackpads_stream_zooms_only_a_few_steps_in_a_frame():
    assert heard(*[("down", "wheel_up"), ("up", "wheel_up")] * 30).count(Event("down", "wheel_up")) == BURST
