"""What one rider sees over the race. It fills whatever area it is given."""

import math
from collections.abc import Callable, Sequence
from typing import Protocol

from panda3d.core import NodePath

from game.career.chase import NO_CHASE, Chase
from game.mode_kinds import HudLayout
from game.sim import RiderView, Snapshot
from game.ui import font
from game.ui.canvas import Layout, group
from game.ui.drawing import Drawing, rounded_outline
from game.ui.hud.banners import Banner, Countdown, WrongWay
from game.ui.hud.callouts import Callouts
from game.ui.hud.challenges import ChallengeCounts, Watch
from game.ui.hud.charge_warnings import ChargeWarnings, ScreenPosition
from game.ui.hud.commentary import Commentary
from game.ui.hud.gauges import HeatBar, Speedometer
from game.ui.hud.grid_challenges import GridChallenges
from game.ui.hud.grid_keys import GridKeys
from game.ui.hud.items import BaubleWarning, ItemSlot
from game.ui.hud.line_up import LineUp
from game.ui.hud.name_tags import Company, NameTags
from game.ui.hud.rivalry import DuelGap, Splits, Targets
from game.ui.hud.signpost import SECOND_ROW, Signpost
from game.ui.hud.stampede import Cut, Score, Tally
from game.ui.hud.standing import Position, Times
from game.ui.hud.style import HudStyle
from game.ui.palette import INK, PANEL, Colour, glossy
from game.ui.parts import KeyHint, plate
from game.ui.track_map import RiderDots, TrackMap
from game.ui.wording import rider_name

__all__ = ["Company", "Hud", "HudStyle"]

MAX_WIDTH = 1700  # on a wider screen the corners would be out of the corner of the eye
LEAST_WIDTH, LEAST_HEIGHT = 800.0, 550.0  # in less than this, the parts would overlap
USUAL_HEIGHT = 720.0
LESSON_CARD_ROOM = 130


class Part(Protocol):
    def update(self, dt: float, race: Snapshot, rider: RiderView, /) -> None: ...


class Hud:
    def __init__(
        self,
        parent: NodePath,
        race: Snapshot,
        focus: int,
        *,
        colours: Sequence[Colour],
        screen_position: ScreenPosition,
        style: HudStyle,
        mode: HudLayout = "race",
        chase: Chase = NO_CHASE,
        medals: bool = True,
        camera: Callable[[], str] = lambda: "side",
        company: Company | None = None,
    ) -> None:
        self._race, self._style = race, style
        self._rider = rider = race.riders[focus]
        self._screen_position = screen_position
        self._own = [player.id for player in race.players] if company is None else company.own
        self._pane_widths = 1.0  # how many of the layout's widths fill the pane
        self.layout = layout = Layout(parent, math.inf)
        self._parts: list[Part] = []
        if company is not None and race.rules.online:
            self._parts.append(NameTags(layout, company, colours, screen_position, lambda: self._pane_widths))
        top, bottom_right, drop = layout.pin(0, 1), layout.pin(1, -1), LESSON_CARD_ROOM * (mode == "lesson")

        self._wrong_way = WrongWay(layout.pin(0, 0), style)
        heat_bar = group(bottom_right, -346, 44)
        self._parts += [
            Speedometer(group(bottom_right, -104, 100), rider, style),
            HeatBar(heat_bar, race, rider, style),
            self._wrong_way,
            ChargeWarnings(layout, screen_position, style),
        ]
        if len(race.players) > 1 or race.rules.online:
            self._parts.append(Countdown(group(top, 0, -48)))
        if race.track.branches or race.track.gaps or race.track.hazards:
            below = SECOND_ROW * (mode in ("stampede", "trial"))
            self._parts.append(Signpost(group(top, 0, -52 - below - drop), camera, style))
        self._listeners: list[Splits | Banner] = []
        self._item_slot: ItemSlot | None = None
        if mode != "lesson":
            self._add_standing(mode, chase, medals, colours)
            self._add_map(colours)
        self._keys = GridKeys(layout)
        self._challenges = GridChallenges(layout, heat_bar), ChallengeCounts(layout.pin(1, 1), style)
        self._commentary, self._callouts = Commentary(rider, style), Callouts(layout)
        self._banner = Banner(group(top, 0, -170 - drop), style, focus in self._own)
        self._listeners.append(self._banner)
        self._parts += [self._keys, *self._challenges, *self._listeners]

    def fit(self, x: float, y: float, width: float, height: float) -> None:
        """Fill an area about (x, y). In a small pane the HUD shrinks less than the picture, to stay legible."""
        wanted = self._style.scale * min((height / USUAL_HEIGHT) ** 0.7, 1.0)
        scale = min(wanted, width / LEAST_WIDTH, height / LEAST_HEIGHT)
        self.layout.root.set_pos_hpr_scale(x, 0, y, 0, 0, 0, scale, scale, scale)
        self._pane_widths = max(width / MAX_WIDTH, 1.0)
        self.layout.resize(min(width, MAX_WIDTH) / scale, height / scale)

    def show_grid_keys(self, hints: Sequence[KeyHint]) -> None:
        self._keys.show(hints)

    def show_challenges(self, watch: Watch) -> None:
        for part in self._challenges:
            part.follow(watch)

    def show_keys(self, rescue: str, item: str, lean_back: str) -> None:
        self._wrong_way.show_key(rescue)
        if self._item_slot is not None:
            self._item_slot.show_keys([item], [lean_back])

    def restart(self, race: Snapshot) -> None:
        """Forget the ride before this one."""
        self._commentary = Commentary(race.riders[self._rider.id], self._style)
        self._callouts.update(math.inf, 0, 0, close_up=False)

    def after_tick(self, race: Snapshot) -> None:
        self._race = race
        self._rider = rider = race.riders[self._rider.id]
        for callout in self._commentary.after_tick(race):
            self._callouts.add(callout)
        for listener in self._listeners:
            listener.after_tick(race, rider)

    def update(self, dt: float) -> None:
        for part in self._parts:
            part.update(dt, self._race, self._rider)
        self._callouts.update(dt, *self._layout_position(self._rider.id), close_up=self._rider.boost_ticks > 0)

    def destroy(self) -> None:
        self.layout.root.remove_node()

    def _layout_position(self, rider: int) -> tuple[float, float]:
        across, up = self._screen_position(rider)
        return across * self._pane_widths, up

    def _add_standing(self, mode: HudLayout, chase: Chase, medals: bool, colours: Sequence[Colour]) -> None:
        race, rider, style, layout = self._race, self._rider, self._style, self.layout
        corner, below = layout.pin(-1, 1), -125.0
        self._parts.append(Times(layout.pin(1, 1)))
        if mode == "trial":
            self._parts.append(Targets(group(corner, 22, -24), race, chase, medals))
            self._listeners.append(Splits(layout.pin(0, 1), chase, style))
            return
        self._parts.append(Position(corner))
        if mode == "duel" and len(race.riders) > 1:
            self._parts.append(DuelGap(group(corner, 22, below), race, rider, style))
            below -= DuelGap.HEIGHT
        elif mode == "stampede":
            if len(race.riders) > race.tuning.stampede.qualifiers or not race.rules.online:
                self._parts.append(Cut(group(corner, 22, below), race, style))
                below -= Cut.HEIGHT
            if rider.is_player:
                self._parts += [Score(group(corner, 22, below), rider), Tally(layout.pin(0, 1))]
                below -= Score.HEIGHT
        if race.rules.items:
            self._item_slot = ItemSlot(group(corner, 24, below - 2), rider)
            self._parts += [self._item_slot, BaubleWarning(group(layout.pin(0, -1), 0, 156), style)]
            below -= ItemSlot.HEIGHT
        if mode == "race" and len(self._own) == 1:
            self._parts.append(LineUp(group(corner, 22, below - 2), race, colours, *self._own))

    def _add_map(self, colours: Sequence[Colour]) -> None:
        race, rider = self._race, self._rider
        size = 1.0 if len(self._own) < 2 else 0.76  # in a pane the rider is close above it
        corner = group(self.layout.pin(-1, -1), 116 * size, 82 * size)
        corner.set_scale(size)
        track_map, art = TrackMap(race.track, 166, 94), Drawing()
        art.box(0, 0, 196, 124, 17, PANEL)
        rim = rounded_outline(0, 0, 197, 125, 17.5)
        art.stroke([*rim, *rim[:2]], 3, INK, round_ends=False)  # a ring, as every layer of fill costs in software
        track_map.draw(art, 0, 0, 5, edged=False)
        named = len(self._own) > 1 or rider.id not in self._own
        self.map_corner = 217 * size, (186 if named else 147) * size  # its top right, from the bottom left
        if named:
            plate(art, 0, 84, 194, 34, glossy(colours[rider.id]))
            art.text(font.shortened(rider_name(race, rider.id), 26, 176), 0, 84, 26, outline=True)
        art.attach(corner)
        self._parts.append(RiderDots(corner, track_map, race, colours, rider.id))
