"""Everybody in the lobby. A few stand side by side; a crowd is a list, with one of them in the limelight."""

import math
from collections.abc import Callable, Collection, Hashable
from dataclasses import dataclass

from msgspec.structs import replace
from panda3d.core import NodePath

from game.modes.cast import CAST
from game.screens.online import tags
from game.screens.online.people import Attendee, Key, add_rider
from game.screens.online.snowfield import snowfield
from game.screens.showroom import Exhibit, Showroom
from game.text import tr
from game.ui.canvas import group, show_if
from game.ui.drawing import Drawing, Sprite
from game.ui.easing import overshoot
from game.ui.label import Label
from game.ui.menu import Item
from game.ui.palette import CREAM, GOLD, INK, NIGHT, ORANGE, mix

WIDTH, HEIGHT = 888, 272
FEET_Y, SIGN_Y = -26, -86
MOST_ABREAST, WIDEST = 8, 216
LIST_LEFT, LIST_WIDTH, LIST_HEIGHT = -252, 690, 260
GRIDS = (2, 6), (3, 7), (4, 9), (5, 12)  # columns and rows: the first that holds everybody, or pages of the last
LINES_A_FRAME, MOST_BUBBLES, BUBBLE_SECONDS = 12, 6, 3.0
CAST_KEY = -1, 0


@dataclass
class _Tag:
    """It is drawn again only when its `look` changes."""

    node: Sprite
    look: Hashable = None
    ping: Label | None = None
    elf: Exhibit | None = None
    worn: Hashable = None


class Gathering(Item):
    """Left and right pick somebody out, as does the pointer."""

    title = "People"

    def __init__(self, parent: NodePath, y: float, add_scene: Callable[[], Showroom]) -> None:
        super().__init__(parent, 0, y, WIDTH, HEIGHT)
        art, shade = Drawing(), Drawing()
        snowfield(art, 0, 0, WIDTH, HEIGHT, 128)
        art.attach(self.node)
        shade.box(LIST_LEFT + LIST_WIDTH / 2, 0, LIST_WIDTH + 12, HEIGHT, 18, mix(INK, NIGHT, 0.6))
        self._shade, self._scene = shade.attach(self.node), add_scene()
        self._over = group(parent, 0, y)  # the elves are drawn in between
        self._rim, self._boards, self._talk = Drawing().attach(self._over), group(self._over), group(self._over)
        self._signs: dict[Key, _Tag] = {}
        self._lines: dict[Key, _Tag] = {}
        self._places: dict[Key, tuple[float, float, float, float]] = {}  # of whoever can be picked: x, y and size
        self._bubbles: dict[Key, tuple[Sprite, float, object]] = {}  # with its age, and where its speaker was
        self._people: dict[Key, Attendee] = {}
        self._cast, self._me, self._stale, self._rimmed = 0, -1, False, (0.0, 0.0)
        self.picked: Key | None = None

    @property
    def crowded(self) -> bool:
        return len(self._people) > MOST_ABREAST

    @property
    def shows_cast(self) -> bool:
        return self._cast > 0 and len(self._people) < MOST_ABREAST

    def show(self, people: dict[Key, Attendee], cast: int, me: int) -> None:
        self._people, self._cast, self._me, self._stale = people, cast, me, True
        if self.picked not in people:
            self.picked = (me, 0) if (me, 0) in people else next(iter(people), None)

    def say(self, member: int, words: str) -> bool:
        """Returns whether there is anybody in sight to say it."""
        key = member, 0
        if key not in self._places:
            return False
        self._hush(key if key in self._bubbles or len(self._bubbles) < MOST_BUBBLES else next(iter(self._bubbles)))
        x, y, width, _ = self._places[key]
        side = 1 if x < 250 else -1
        size, across, up = (17, width / 2 - 34, y) if self.crowded else (21, 26, 50)
        bubble = tags.bubble(words, size, side).attach(self._talk, x + side * across, up)
        self._bubbles[key] = bubble, 0.0, self._places[key]
        return True

    def adjust(self, step: int) -> bool:
        if self.picked is None:
            return False
        keys = list(self._people)
        self.picked, self._stale = keys[(keys.index(self.picked) + step) % len(keys)], True
        return True

    def hover(self, x: float, y: float) -> bool:
        """Returns whether the pointer is on somebody."""
        for key, (across, up, width, height) in self._places.items():
            if key in self._people and abs(x - across) < width / 2 and (abs(y - up) < height / 2 or not self.crowded):
                self.picked, self._stale = key, self._stale or key != self.picked
                return True
        return False

    def click(self, x: float, y: float) -> None:
        if self.hover(x, y):
            self.activate()

    def animate(self, lit: bool, arrival: float, time: float, dt: float) -> None:
        if self._stale:
            self._stale = False
            self._arrange()
        show_if(self._rim, self.picked in self._places and (lit or self.crowded))
        self._rim.set_alpha_scale(1 if lit else 0.35)
        for key, (node, age, place) in list(self._bubbles.items()):
            if age > BUBBLE_SECONDS or place != self._places.get(key):
                self._hush(key)
            else:
                node.set_scale(max(overshoot(age / 0.3), 0.01))
                self._bubbles[key] = node, age + dt, place
        for key, tag in self._signs.items():
            if tag.elf is not None and (who := self._people.get(key)):
                keen = who.member.ready or (key[0], 0) in self._bubbles
                tag.elf.mood = "sulk" if who.member.state == "dropped" else "cheer" if keen else "idle"

    def _hush(self, key: Key) -> None:
        if key in self._bubbles:
            self._bubbles.pop(key)[0].remove_node()

    def _arrange(self) -> None:
        show_if(self._shade, self.crowded)
        self._places, keys = {}, list(self._people)
        if self.crowded and self.picked is not None:
            standing, pitch = {self.picked: (LIST_LEFT - 6 - WIDTH / 2) / 2}, 184.0
            self._list(keys, self.picked)
        else:
            keys += [CAST_KEY] * self.shows_cast
            pitch = min((WIDTH - 8) / max(len(keys), 1), WIDEST)
            standing = {key: pitch * (at - (len(keys) - 1) / 2) for at, key in enumerate(keys)}
            self._places = {key: (x, SIGN_Y, pitch - 14, tags.SIGN_HEIGHT + 6) for key, x in standing.items()}
        self._keep(self._signs, standing)
        self._keep(self._lines, self._places if self.crowded else ())
        for key, x in standing.items():
            self._stand(key, x, pitch)
        if self.picked in self._places:
            x, y, *size = self._places[self.picked]
            self._rim.set_pos(x, 0, y)
            if self._rimmed != (size[0], size[1]):
                self._rimmed, art, grow = (size[0], size[1]), Drawing(), 6 if self.crowded else 16
                art.box(0, 0, size[0] + grow, size[1] + grow - 6 * (not self.crowded), 6 + grow, GOLD)
                art.replace(self._rim)

    def _keep(self, drawn: dict[Key, _Tag], wanted: Collection[Key]) -> None:
        for key in drawn.keys() - set(wanted):
            tag = drawn.pop(key)
            tag.node.remove_node()
            if tag.elf is not None:
                self._scene.remove_figure(tag.elf)
        drawn |= {key: _Tag(Drawing().attach(self._boards)) for key in wanted if key not in drawn}

    def _list(self, keys: list[Key], picked: Key) -> None:
        columns, rows = next((grid for grid in GRIDS if math.prod(grid) >= len(keys)), GRIDS[-1])
        across, down, first = LIST_WIDTH / columns, LIST_HEIGHT / rows, keys.index(picked) // (columns * rows)
        for at, key in enumerate(keys[first * columns * rows :][: columns * rows]):
            x, y = LIST_LEFT + across * (at % columns + 0.5), LIST_HEIGHT / 2 - down * (at // columns + 0.5)
            self._places[key] = x, y, across - 4, down - 2.5
        self._keep(self._lines, self._places)
        drawn = 0
        for key, (x, y, width, height) in self._places.items():
            who, tag = self._people[key], self._lines[key]
            member = who.member
            look = who.person, who.shirt, member.host, member.ready, member.state, tags.bars_for(member.ping_ms), width
            tag.node.set_pos(x, 0, y)
            if look != tag.look and drawn == LINES_A_FRAME:
                self._stale = True
            elif look != tag.look:
                tag.look, drawn = look, drawn + 1
                tags.line(who, width, height, member.id == self._me).replace(tag.node)

    def _stand(self, key: Key, x: float, pitch: float) -> None:
        tag, who, width, metre = self._signs[key], self._people.get(key), pitch - 14, min(0.42 * pitch, 53)
        tag.node.set_pos(x, 0, SIGN_Y)
        look = width, who._replace(member=replace(who.member, ping_ms=0)) if who else self._cast
        if look != tag.look:
            tag.look = look
            (tags.sign(who, width, key[0] == self._me) if who else tags.cast_sign(self._cast, width)).replace(tag.node)
        if who is not None:
            tag.ping = tag.ping or Label(tag.node, 0, tags.PING_Y, 14, "right")
            tag.ping.node.set_x(width / 2 - 7)
            ping = min(who.member.ping_ms, 999)
            words = tr("{ping} ms", ping=ping) if width > tags.WIDE else str(ping)
            tag.ping.show("" if who.member.state == "dropped" else words, ORANGE if ping > tags.FAIR_PING else CREAM)
        worn = (who.person, who.shirt) if who else CAST_KEY
        if worn != tag.worn:
            if tag.elf is not None:
                self._scene.remove_figure(tag.elf)
            tag.worn, tag.elf = worn, add_rider(self._scene, who.person, who.shirt, x, metre) if who else self._rival()
        if tag.elf is not None:
            tag.elf.size = metre / self._scene.metre
            tag.elf.figure.node.set_x(x / self._scene.metre)

    def _rival(self) -> Exhibit:
        rival = CAST["fizz"]
        return self._scene.add_figure(0, 0, rival.vehicle, rival.personality, 1, "idle", name=rival.name, heading=150)
