"""A track's card: its place, its outline, the times to beat, and what the player has won there."""

from panda3d.core import NodePath

from game.career.career import Career
from game.career.medals import MEDAL_NAMES, medal_times
from game.screens.cards.place_picture import attach_place
from game.storage.records import Records, ride_of
from game.text import tr, tr_count
from game.track import Track
from game.track.cups import cup_of
from game.track.daily.days import PREFIX as DAILY_PREFIX
from game.track.names import USER_PREFIX, circuit_of, is_shipped
from game.ui import font, icons, map_marks
from game.ui.awards import padlock
from game.ui.canvas import group
from game.ui.drawing import Drawing
from game.ui.palette import BLUE, CREAM, GOLD, ICE, INK, MEDALS, NAVY, Gradient, faded
from game.ui.parts import medal, panel, well
from game.ui.track_map import TrackMap
from game.ui.wording import clock

WIDTH, HEIGHT = 820, 290
_PLACE = -186.0, -15.0, 416.0, 228.0
_LEFT, _RIGHT = 38, 394  # of the words


def track_card(parent: NodePath, track: Track, table: str, records: Records, career: Career) -> NodePath:
    """`table` is the top 5 whose times it shows."""
    card, under, art = group(parent), Drawing(), Drawing()
    panel(under, 0, 0, WIDTH, HEIGHT, track.title)
    under.box(*_PLACE, 14, Gradient(BLUE, NAVY))
    under.attach(card)
    attach_place(card, track, *_PLACE)
    if not is_shipped(track.name):
        TrackMap(track, 300, 150).draw(art, *_PLACE[:2], 8)
        if not track.name.startswith(DAILY_PREFIX):  # a title of the player's may be the same as another's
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
    art.text(facts, _LEFT, 16, font.fitted_size(facts, 18, room), CREAM, "left")
    _times(art, track, table, records, career)
    _medals(art, track, career.medal(track))
    if career.lock("track", track.name):
        art.box(*_PLACE, 14, faded(INK, 0.6))
        padlock(art, *_PLACE[:2], 44)
    elif wins := career.progress.tally(track.name).wins:
        _wins(art, wins)
    art.attach(card)
    return card


def _chip(art: Drawing, text: str) -> None:
    text = font.shortened(text, 17, 260)
    width = font.text_width(text, 17) + 20
    art.box(-386 + width / 2, 78, width, 27, 10, faded(INK, 0.85))
    art.text(text, -376, 78, 17, GOLD, "left")


def _wins(art: Drawing, wins: int) -> None:
    text = tr_count("{count} win", "{count} wins", wins)
    width = font.text_width(text, 17) + 46
    art.box(14 - width / 2, 78, width, 27, 10, faded(INK, 0.85))
    icons.flag(art, 32 - width, 78, 10)
    art.text(text, 4, 78, 17, CREAM, "right")


def _times(art: Drawing, track: Track, table: str, records: Records, career: Career) -> None:
    ride = ride_of(track.spec, track.name)
    record, own = next(iter(records.top(ride, table)), None), min(career.bests(track, table).values(), default=None)
    holder = tr("Record: {name}", name=record.initials) if record else tr("Record")
    earlier = own is None and records.has_earlier(ride, table)
    halves = (
        (_LEFT + 87, holder, record.seconds if record else None, tr("No time yet")),
        (_RIGHT - 87, tr("Your best"), own, tr("Earlier: see Top 5") if earlier else tr("No time yet")),
    )
    for x, heading, seconds, without in halves:
        well(art, x, -26, 175, 52)
        art.text(font.shortened(heading, 16, 164), x, -12, 16, ICE)
        if seconds is None:
            art.text(without, x, -36, 18, CREAM)
        else:
            art.text(clock(seconds), x, -36, 24, GOLD)


def _medals(art: Drawing, track: Track, won: int | None) -> None:
    middle = (_LEFT + _RIGHT) / 2
    if not any(medal_times(track)):
        art.text(tr("This track has no medal times"), middle, -93, 19, ICE)
    for index, time in enumerate(medal_times(track)):
        if time is not None:
            x = middle + 121 * (index - 1)
            well(art, x, -93, 114, 72)
            medal(art, x, -81, 15, MEDALS[index], MEDAL_NAMES[index]()[0])
            art.text(clock(time, 1), x, -113, 21)
            if won is not None and won <= index:
                icons.tick(art, x + 28, -82, 11)


def broken_card(parent: NodePath, name: str, reason: str) -> NodePath:
    art = Drawing()
    panel(art, 0, 0, WIDTH, HEIGHT, name)
    art.text(tr("This track can't be raced"), 0, 72, 30, GOLD)
    art.lines(font.wrapped(reason, 19, WIDTH - 70, 6), 0, 26, 19, ICE, pitch=26)
    return art.attach(parent)
