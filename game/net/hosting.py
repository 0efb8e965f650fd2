"""The server of a game that is hosted from the menu. It has a process of its own, so that no slow frame holds it up."""

import contextlib
import logging
from collections.abc import Callable
from dataclasses import replace
from logging.handlers import RotatingFileHandler
from pathlib import Path
from secrets import token_bytes

from game.errors import UserError
from game.log import log
from game.modes.seeds import fresh_seed
from game.net.children import Child
from game.net.invitation import SECRET_BYTES, Invitation
from game.net.messages import Terms
from game.net.wire import DEFAULT_PORT, UdpWire
from game.paths import user_data_dir
from game.text import Phrase, tr

LOG_NAME = "server.log"
_LOG_BYTES = 500_000
_CRASHED = Phrase("The server has stopped. The details are in {path}")


class Host:
    """Nothing here waits. Until the server listens, there are no invitations."""

    def __init__(self, name: str, terms: Terms, track: Path | None = None) -> None:
        self.own_invitation: Invitation | None = None  # whoever uses it is the host
        self.invitations: list[Invitation] = []  # for friends, the likeliest first
        self.port = 0
        self.error = ""
        self._child: Child | None = None
        try:
            self._child = Child(_serve, name, terms, track)
        except OSError as error:
            self._fail(error.strerror or str(error))

    def poll(self) -> None:
        if (child := self._child) is None:
            return
        for news in child.news():
            if news is None:  # it has closed as it should
                self._child = None
            elif isinstance(news, str):
                self._fail(news)
            else:
                self.own_invitation, *self.invitations = news
                self.port = news[0].port
                log.info("hosting: %s", ", ".join(each.address for each in self.invitations))
        if self._child and child.ended:
            self._child, self.error = None, _CRASHED(path=user_data_dir() / LOG_NAME)
            log.info("hosting: the server has stopped")

    def stop(self) -> None:
        """Everybody is told that the host has left. The same happens when the game ends, or is killed."""
        if self._child:
            self._child.stop()
        self._child = None

    def _fail(self, reason: str) -> None:
        self._child, self.error = None, tr("The game can't be hosted. {reason}", reason=reason)
        log.info("hosting: %s", reason)


def _serve(
    tell: Callable[[object], None], stopping: Callable[[], bool], name: str, terms: Terms, track: Path | None
) -> None:
    _open_log()
    try:
        from game.net.identity import Identity
        from game.net.room_options import RoomOptions
        from game.net.server_figures import ServerFigures
        from game.net.serving import EVERY_ADDRESS, Server

        identity, key = Identity.new(), token_bytes(SECRET_BYTES)
        options = RoomOptions(identity.secret, name, terms, track, seed=fresh_seed(), host_key=key)
        with contextlib.closing(_wire()) as wire:
            server = Server(wire, identity, options, ServerFigures())
            here = "127.0.0.1" if server.host in EVERY_ADDRESS else server.host
            log.info("listening on UDP port %d", server.port)
            tell([replace(identity.invitation(here, server.port), secret=key), *server.invitations])
            server.run(stopping, "host-left", announce=True)
        tell(None)
    except UserError as error:
        tell(str(error))
    except Exception:
        log.exception("crashed")


def _wire() -> UdpWire:
    try:
        return UdpWire.listening(None, DEFAULT_PORT)
    except UserError:  # it is taken or, on Windows, may be reserved
        return UdpWire.listening(None, 0)


def _open_log() -> None:
    """Not the game's own, in which each line is taken for the window's."""
    logging.raiseExceptions = False
    with contextlib.suppress(OSError):
        user_data_dir().mkdir(parents=True, exist_ok=True)
        handler = RotatingFileHandler(user_data_dir() / LOG_NAME, "a", _LOG_BYTES, 1, "utf-8", errors="replace")
        logging.basicConfig(format="%(asctime)s %(message)s", handlers=[handler], level=logging.ERROR)
        log.setLevel(logging.INFO)
