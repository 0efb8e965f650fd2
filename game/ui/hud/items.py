"""The item in hand, and the warning of a bauble closing in."""

from collections.abc import Sequence

from panda3d.core import NodePath

from game.sim import RiderView, Snapshot
from game.sim.item_kinds import ITEMS, ItemKind
from game.sim.items import WARNED_FROM_METRES
from game.text import tr, tr_as
from game.ui import icons
from game.ui.canvas import group, show_if
from game.ui.drawing import Drawing
from game.ui.easing import clamped, overshoot
from game.ui.hud.style import HudStyle
from game.ui.label import Label
from game.ui.palette import BLUE, CANDY, CREAM, GOLD, INK, NAVY, Gradient
from game.ui.parts import key_caps, keys_width, pill, plate

SLOT = 88


class ItemSlot:
    """Hangs from its top left corner."""

    HEIGHT = SLOT + 14

    def __init__(self, parent: NodePath, rider: RiderView) -> None:
        self._place = group(parent, SLOT / 2, -SLOT / 2)
        self._frame, self._icon = Drawing().attach(self._place), Drawing().attach(self._place)
        self._use: Sequence[str] = ()
        self._lean_back: Sequence[str] = ()
        self._age = 1.0
        self._show(rider.item)

    def show_keys(self, use: Sequence[str], lean_back: Sequence[str]) -> None:
        self._use, self._lean_back = use, lean_back
        self._show(self._item)

    def update(self, dt: float, race: Snapshot, rider: RiderView) -> None:
        self._age += dt
        if rider.item != self._item:
            self._age = 0.0
            self._show(rider.item)
        self._icon.set_scale(0.2 + 0.8 * overshoot(self._age / 0.3))

    def _show(self, item: ItemKind | None) -> None:
        self._item = item
        frame, icon = Drawing(), Drawing()
        if item is None:
            plate(frame, 0, 0, SLOT, SLOT)
            frame.text("?", 0, 0, 52, BLUE)
        else:
            plate(frame, 0, 0, SLOT, SLOT, GOLD)
            frame.box(0, 0, SLOT - 8, SLOT - 8, 13, Gradient(BLUE, NAVY))
            icons.item_icon(item)(icon, 0, 0, 32)
            hints = [(self._use, ITEMS[item].verb())]
            if ITEMS[item].tactic == "throw":
                hints.append(([*self._lean_back, *self._use], tr_as("throw backward", "Behind")))
            for row, (labels, meaning) in enumerate(hints if self._use else []):
                y = 23 * (len(hints) - 1) - 46 * row
                key_caps(frame, SLOT / 2 + 12, y, labels)
                frame.text(meaning, SLOT / 2 + 22 + keys_width(labels), y, 21, CREAM, "left", outline=True)
        frame.replace(self._frame)
        icon.replace(self._icon)


class BaubleWarning:
    """The bauble slides along a groove toward the rider's hat."""

    def __init__(self, parent: NodePath, style: HudStyle) -> None:
        self._style = style
        self._time = 0.0
        self._node = group(parent)
        art, bauble = Drawing(), Drawing()
        pill(art, 0, 0, 330, 84, CANDY)
        art.text(tr("Incoming!"), -148, 19, 29, align="left", outline=True)
        art.box(-12, -20, 264, 14, 7, INK)
        icons.hat(art, 134, -17, 18, BLUE)
        art.attach(self._node)
        icons.bauble(bauble, 0, 0, 17, GOLD if style.colour_blind else CANDY.bottom)
        self._bauble = bauble.attach(self._node, 0, -18)
        self._metres = Label(self._node, 150, 19, 23, "right", outline=True, tabular=True)
        self._node.hide()

    def update(self, dt: float, race: Snapshot, rider: RiderView) -> None:
        self._time += dt
        metres = rider.threat
        near = metres is not None and metres < WARNED_FROM_METRES and rider.finish_time is None
        show_if(self._node, near)
        if near and metres is not None:
            self._bauble.set_x(104 - 240 * clamped(metres / WARNED_FROM_METRES))
            self._metres.show(tr("{metres:.0f} m", metres=metres))
            self._node.set_scale(1 + 0.07 * self._style.throb(self._time, 9))
