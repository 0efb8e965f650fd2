"""Giving an invitation and entering one. Its code admits whoever reads it, so it is hidden until asked for."""

import re
from collections.abc import Callable, Sequence
from functools import partial

from panda3d.core import NodePath

from game.errors import UserError
from game.input import clipboard
from game.log import log
from game.net.invitation import Invitation
from game.net.wire import is_loopback
from game.screens.hints import CHOOSE_IN_GRID, GO_BACK, SELECT
from game.screens.online.chips import chip_row, fit
from game.screens.screen import Screen
from game.screens.shell import Shell
from game.screens.text_entry import PAGES, TOOLS_Y, TextEntry
from game.text import Phrase, tr
from game.ui import font
from game.ui.drawing import Drawing
from game.ui.menu import Item, Menu
from game.ui.palette import CREAM, GOLD, ICE, INK, SNOW, faded
from game.ui.text_box import Key

MOST_ADDRESSES, LONGEST = 4, 320
_FROM_AFAR = Phrase(
    "For friends outside your home network, forward UDP port {port} to this computer, "
    "and have them put your public address in place of the part before :{port}."
)


def masked(text: str) -> str:
    """All that follows the address."""
    address, slash, code = text.partition("/")
    return address + slash + re.sub(r"[^-]", "•", code)


class InvitationEntry(TextEntry):
    name = "invitation entry"
    pages = PAGES[0][:36] + ".:/", PAGES[0][:36] + "-[]"

    def __init__(self, shell: Shell, text: str, done: Callable[[Invitation], object]) -> None:
        self._paste: clipboard.Paste | None = None
        advice = tr("Paste or type what the host sent you.")
        super().__init__(
            *(shell, tr("Invitation"), text, lambda text: done(Invitation.parse(text))),
            longest=LONGEST,
            advice=advice,
            refusal=_fault,
        )
        self._hide(bool(text))

    def _tools(self) -> list[Key]:
        self._hider = Key(self.centre, -305, TOOLS_Y, 135, lambda: self._hide(self.box.mask is None))
        return [self._hider, Key(self.centre, 44, TOOLS_Y, 309, self.paste, tr("Paste"))]

    def _turner_label(self) -> str:
        return " ".join(self.pages[1 - self._page][-3:])

    def paste(self) -> None:
        try:
            self._paste = self._paste or clipboard.Paste()
        except UserError as error:
            self._redraw(str(error))

    def typed(self, character: str) -> None:
        if self._paste is None:  # on Windows, Panda3D also types out whatever is pasted
            super().typed(character)

    def _insert(self, character: str) -> None:
        if self.box.selected:  # a new one is begun, which can't be typed blind
            self._hide(False)
        super()._insert(character)

    def confirm(self) -> None:
        if self._paste is None:
            super().confirm()

    def update(self, dt: float) -> None:
        if self._paste is None:
            return
        try:
            if (text := self._paste.text(dt)) is None:
                return
            if "/" not in text:  # whatever else it holds is not for the screen
                raise UserError(tr("The clipboard holds no invitation. Copy it, and paste again."))
            self.box.put(str(Invitation.parse(text)))
            self._hide(True)
            self.menu.index, fault = len(self.menu.items) - 2, ""  # OK
        except UserError as error:
            fault = str(error)
        self.closed()
        self._redraw(fault)
        log.info("pasted: %s", fault or "an invitation")

    def closed(self) -> None:
        if self._paste is not None:
            self._paste.close()
        self._paste = None

    def _hide(self, hidden: bool) -> None:
        self.box.hide_with(masked if hidden else None)
        self._hider.show(tr("Show") if hidden else tr("Hide"))


def _fault(text: str) -> str | None:
    try:
        Invitation.parse(text)
    except UserError as error:
        return str(error)
    return None


class _Address(Item):
    def __init__(self, parent: NodePath, y: float, invitation: Invitation, copy: Callable[[], object]) -> None:
        super().__init__(parent, 0, y, 820, 44)
        self.title, self.action, self.invitation = tr("Copy"), copy, invitation
        self._draw_slabs()
        art = Drawing()
        fit(art, _reach_of(invitation), -392, 1, 21, 210, CREAM, "left")
        art.box(62, 0, 464, 32, 12, faded(INK, 0.7))
        fit(art, invitation.address, 62, 0, 22, 448, GOLD)
        fit(art, self.title, 352, 1, 24, 96)
        art.attach(self.node)


def _reach_of(invitation: Invitation) -> str:
    if is_loopback(invitation.host):
        return tr("This computer only")
    return tr("Over IPv6") if ":" in invitation.host else tr("On this network")


class InviteScreen(Screen):
    name = "invite"

    def __init__(self, shell: Shell, invitations: Sequence[Invitation]) -> None:
        """There is one for each of this machine's addresses, the best first."""
        super().__init__(shell)
        invitations = invitations[:MOST_ADDRESSES]
        top = 110 + 29 * len(invitations)
        self.add_panel(40, 900, 2 * top + 60, tr("Invite friends"))
        art, self._code_y = Drawing(), top - 58 * len(invitations) - 72
        fit(art, tr("Whoever has an invitation gets straight in. Others must knock."), 0, top + 12, 22, 840, ICE)
        art.box(0, self._code_y, 828, 96, 16, SNOW)
        lines = font.wrapped(_FROM_AFAR(port=invitations[0].port), 19, 830, 3)
        art.lines(lines, 0, self._code_y - 76, 19, ICE, pitch=25)
        art.attach(self.centre)
        self._code, self._hidden = Drawing().attach(self.centre, 0, self._code_y), True
        rows = [
            _Address(self.centre, top - 42 - 58 * at, invitation, partial(self._copy, invitation))
            for at, invitation in enumerate(invitations)
        ]
        buttons = chip_row(self.centre, -top - 38, 820, [("", self._turn_over), (tr("Back"), self.back)], 56)
        self.menu, self._turner = Menu([*rows, *buttons]), buttons[0]
        self._best = self._invitation = invitations[0]
        self.add_hints(CHOOSE_IN_GRID, SELECT, GO_BACK)
        self._redraw()

    def update(self, dt: float) -> None:
        wanted = row.invitation if isinstance(row := self.menu.current, _Address) else self._best
        if wanted is not self._invitation:
            self._invitation = wanted
            self._redraw()

    def _copy(self, invitation: Invitation) -> None:
        try:
            clipboard.copy(str(invitation))
            self.shell.tell(tr("The invitation is copied. Paste it to your friends."))
        except UserError as error:
            self.shell.tell(tr("{trouble} Show the code, and read it out.", trouble=error))

    def _turn_over(self) -> None:
        self._hidden = not self._hidden
        self._redraw()

    def _redraw(self) -> None:
        text = str(self._invitation)
        address, _, code = (masked(text) if self._hidden else text).partition("/")
        art = Drawing()
        fit(art, f"{address}/", 0, 22, 30, 800, INK)
        fit(art, code, 0, -19, 34, 800, INK)
        art.replace(self._code)
        self._turner.show(tr("Show the code") if self._hidden else tr("Hide the code"))
