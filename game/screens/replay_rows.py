"""One recording in a list, and the small buttons beside it."""

import datetime
from collections.abc import Callable
from pathlib import Path

from panda3d.core import NodePath

from game.errors import UserError
from game.mode_kinds import MODES
from game.replay.folders import is_named_by_the_game
from game.replay.format import Summary, load_summary
from game.replay.ghosts import ghost_mark
from game.screens.mode_pictures import MODE_PICTURES
from game.screens.names import VEHICLE_LABELS, stored_label
from game.screens.shell import Reply
from game.screens.track_library import TrackLibrary
from game.text import ordinal, tr, tr_count
from game.track.ride import ride_hash
from game.ui import font
from game.ui.drawing import Drawing
from game.ui.menu import Item
from game.ui.palette import BLUE, CREAM, GOLD, INK, WHITE, faded
from game.ui.parts import chevron, medal, table_row
from game.ui.wording import clock

MIDDLE, WIDTH, HELP_WIDTH = -88, 676, 850
LEFT, RIGHT = 56 - WIDTH / 2, WIDTH / 2 - 16
FAINT = faded(CREAM, 0.8)


class ReplayRow(Item):
    def __init__(self, parent: NodePath, y: float, path: Path, watch: Reply, tracks: TrackLibrary) -> None:
        super().__init__(parent, MIDDLE, y, WIDTH, 50)
        self.path, self.title, self.action = path, path.name, watch
        self.shown_name = path.stem
        for node, lit in ((self._resting, False), (self._lit, True)):
            slab = Drawing()
            table_row(slab, 0, WIDTH, lit)
            slab.attach(node)
        art = Drawing()
        try:
            facts = self._describe(art, load_summary(path), tracks)
        except (UserError, OSError) as error:
            medal(art, LEFT - 29, -1, 14, BLUE, "!")
            facts, reason = [tr("Can't be watched")], str(error).removeprefix(f"{path}: ")
            self.help_text = font.shortened(reason[:1].upper() + reason[1:], 21, HELP_WIDTH)
        art.text(font.shortened(self.shown_name, 23, 470), LEFT, 9, 23, CREAM, "left")
        art.text(font.shortened("  •  ".join(facts), 15, 470), LEFT, -13, 15, FAINT, "left")
        art.attach(self.node)

    def _describe(self, art: Drawing, replay: Summary, tracks: TrackLibrary) -> list[str]:
        """Draws its picture, time and date, and returns the facts that go under its name."""
        saved = datetime.datetime.fromtimestamp(self.path.stat().st_mtime)
        mode, riders = replay.setup.mode if replay.setup.mode in MODES else "race", replay.riders
        people = [riders[replay.player]] if replay.setup.online else [rider for rider in riders if rider.is_player]
        best = min(people or riders, key=lambda rider: rider.place)
        MODE_PICTURES[mode].icon(art, LEFT - 29, 0, 16)
        art.text("" if best.time is None else clock(best.time), RIGHT, 9, 23, GOLD, "right", tabular=True)
        art.text(f"{saved:%Y-%m-%d %H:%M}", RIGHT, -13, 15, FAINT, "right")
        players, track = len(replay.setup.guests) + 1, replay.track.title or replay.track_name
        facts = [tr_count("{count} player", "{count} players", players) if players > 1 else MODES[mode].label()]
        facts[:0] = [tr("Online")] * replay.setup.online
        facts += [ordinal(min(max(best.place, 1), len(riders)))] * (len(riders) > 1)
        facts.append(stored_label(VEHICLE_LABELS, best.vehicle))
        changed = any(ride_hash(replay.track) not in ride.hashes for ride in tracks.rides_named(replay.track_name))
        if mark := ghost_mark(replay) or (tr("earlier track") if changed else None):
            facts.append(mark)
        self.help_text = font.shortened(tr("Watch {name}", name=self.path.name), 21, HELP_WIDTH)
        if not is_named_by_the_game(self.path):
            return [font.shortened(track, 15, 170), *facts]
        self.shown_name, self.help_text = track, tr("Watch it.")
        return facts


class Tool(Item):
    def __init__(
        self, row: ReplayRow, place: int, title: str, about: str, picture: Callable[[Drawing], None], action: Reply
    ) -> None:
        super().__init__(row.node.get_parent(), 288 + 58 * place, row.y, 44, 42, about)
        self.title, self.action = f"{title} {row.title}", action
        self._draw_slabs()
        art = Drawing()
        picture(art)
        art.attach(self.node)


def pencil(art: Drawing) -> None:
    art.polygon([(-12, -11), (-3, -9), (-10, -2)], GOLD)
    art.stroke([(-5, -4), (6, 7)], 9, WHITE, round_ends=False)
    art.stroke([(7.5, 8.5), (11, 12)], 9, GOLD, round_ends=False)


def outbox(art: Drawing) -> None:
    for side in ([(-11, -1), (-11, -10)], [(-11, -10), (11, -10)], [(11, -10), (11, -1)]):
        art.stroke(side, 4, WHITE)
    art.stroke([(0, -2), (0, 11)], 4, GOLD)
    chevron(art, 0, 9, 7, 90, GOLD)


def dustbin(art: Drawing) -> None:
    art.polygon([(-7, -12), (7, -12), (9.5, 5), (-9.5, 5)], WHITE)
    art.box(0, 9, 24, 4, 2, GOLD)
    art.box(0, 12, 9, 4, 2, GOLD)
    for x in (-3.2, 3.2):
        art.stroke([(x, 1), (x * 0.8, -8)], 2, INK)
