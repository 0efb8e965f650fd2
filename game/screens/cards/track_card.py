"""A track's card: its place, its outline, and the times to beat."""

from panda3d.core import NodePath

from game.career.medals import MEDAL_NAMES, medal_times
from game.screens.cards.place_picture import attach_place
from game.text import tr, tr_as, tr_count
from game.track import Track
from game.track.cups import cup_of
from game.track.names import USER_PREFIX, circuit_of
from game.ui import font, map_marks
from game.ui.canvas import group
from game.ui.drawing import Drawing
from game.ui.palette import BLUE, CREAM, GOLD, GREEN, ICE, INK, MEDALS, NAVY, Gradient, faded
from game.ui.parts import medal, panel, well
from game.ui.track_map import TrackMap
from game.ui.wording import clock

WIDTH, HEIGHT = 820, 290
_PLACE = -186.0, -15.0, 416.0, 228.0
_LEFT, _RIGHT = 38, 394  # of the words


def track_card(
    parent: NodePath, track: Track, best: tuple[str, float] | None, own: bool, earlier: bool = False
) -> NodePath:
    """`own` marks one of the player's tracks, whose title may be the same as another's.

    `earlier` is for a track whose only times are from before it, or the riding, was changed.
    """
    card, under, art = group(parent), Drawing(), Drawing()
    panel(under, 0, 0, WIDTH, HEIGHT, track.title)
    under.box(*_PLACE, 14, Gradient(BLUE, NAVY))
    under.attach(card)
    attach_place(card, track, *_PLACE)
    if own:
        TrackMap(track, 300, 150).draw(art, *_PLACE[:2], 8)
        _chip(art, tr("Yours: {name}", name=track.name.removeprefix(USER_PREFIX)))
    else:
        circuit = circuit_of(track.name)
        map_x = _PLACE[0] + (-140 if circuit else 140)  # clear of the rider, whom a reverse's picture mirrors
        art.box(map_x, -83, 124, 80, 12, faded(INK, 0.6))
        TrackMap(track, 102, 58).draw(art, map_x, -83, 3.5, edged=False)
        if cup := cup_of(circuit or track.name):
            _chip(art, cup.title)
    if author := track.spec.author.strip():
        art.text(font.shortened(tr("by {author}", author=author), 17, 350), _LEFT, 102, 17, GOLD, "left")
    lines = font.wrapped(track.description, 17, 356, 3 if author else 4)
    art.lines(lines, _LEFT, 100 - 20 * bool(author or len(lines) < 3), 17, ICE, "left", pitch=20)
    laps = tr_count("{count} lap", "{count} laps", track.laps) if track.closed else tr("point to point")
    facts = tr("{length:,.0f} m  •  {laps}", length=track.length, laps=laps)
    room = _RIGHT - _LEFT - map_marks.key(art, _RIGHT, 16, track) - 8
    art.text(facts, _LEFT, 16, min(18, room / font.text_width(facts, 1)), CREAM, "left")
    _times(art, track, best, earlier)
    art.attach(card)
    return card


def _chip(art: Drawing, text: str) -> None:
    text = font.shortened(text, 17, 370)
    width = font.text_width(text, 17) + 20
    art.box(-386 + width / 2, 78, width, 27, 10, faded(INK, 0.85))
    art.text(text, -376, 78, 17, GOLD, "left")


def _times(art: Drawing, track: Track, best: tuple[str, float] | None, earlier: bool) -> None:
    middle = (_LEFT + _RIGHT) / 2
    well(art, middle, -25, 356, 42)
    art.text(tr_as("best time", "Best"), _LEFT + 14, -25, 22, ICE, "left")
    if best is None:
        art.text(tr("Earlier: see Top 5") if earlier else tr("No time yet"), _RIGHT - 14, -25, 22, CREAM, "right")
    else:
        art.text(font.shortened(best[0], 24, 100), _LEFT + 84, -25, 24, CREAM, "left")
        art.text(clock(best[1]), _RIGHT - 14, -25, 28, GOLD, "right")
    if not any(medal_times(track)):
        art.text(tr("This track has no medal times"), middle, -91, 19, ICE)
    for index, time in enumerate(medal_times(track)):
        if time is not None:
            x = middle + 121 * (index - 1)
            well(art, x, -91, 114, 76)
            medal(art, x, -77, 16, MEDALS[index], MEDAL_NAMES[index]()[0])
            art.text(clock(time, 1), x, -112, 21)
            if best is not None and best[1] <= time:
                for width, colour in ((11, INK), (5, GREEN)):
                    art.stroke([(x + 17, -81), (x + 24, -88)], width, colour)
                    art.stroke([(x + 24, -88), (x + 36, -71)], width, colour)


def broken_card(parent: NodePath, name: str, reason: str) -> NodePath:
    art = Drawing()
    panel(art, 0, 0, WIDTH, HEIGHT, name)
    art.text(tr("This track can't be raced"), 0, 72, 30, GOLD)
    art.lines(font.wrapped(reason, 19, WIDTH - 70, 6), 0, 26, 19, ICE, pitch=26)
    return art.attach(parent)
