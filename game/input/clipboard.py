"""The desktop's clipboard, which Panda3D can't write to, and reads on Windows alone."""

import multiprocessing
from multiprocessing.connection import Connection

from game.errors import UserError
from game.text import Phrase, tr

MOST_LETTERS = 2000
PATIENCE_SECONDS = 5.0
NO_CLIPBOARD = Phrase("This desktop has no clipboard that the game can use.")


def copy(text: str) -> None:
    """Raises UserError. On Linux the text may be gone once the game has closed."""
    try:
        import copykitten  # it opens the clipboard as it loads
    except ImportError:
        raise UserError(NO_CLIPBOARD()) from None
    try:
        copykitten.copy(text)
    except copykitten.CopykittenError:
        raise UserError(NO_CLIPBOARD()) from None


class Paste:
    """Another process reads the text: copykitten keeps Python's lock for as long as the program that copied stalls."""

    def __init__(self) -> None:
        context = multiprocessing.get_context("spawn")
        self._waited = 0.0
        try:
            self._answers, answer = context.Pipe(duplex=False)
            with answer:
                self._process = context.Process(target=_read, args=(answer,), daemon=True)
                self._process.start()
        except OSError:
            raise UserError(NO_CLIPBOARD()) from None

    def text(self, dt: float) -> str | None:
        """None while it is on its way. Raises UserError."""
        self._waited += dt
        try:
            if self._answers.poll():
                return self._answers.recv_bytes().decode(errors="replace")
        except (EOFError, OSError):
            raise UserError(NO_CLIPBOARD()) from None
        if self._waited > PATIENCE_SECONDS:
            raise UserError(tr("The clipboard did not answer. Copy the text again."))
        return None

    def close(self) -> None:
        self._process.kill()
        self._answers.close()


def _read(answer: Connection) -> None:
    """It answers nothing where there is no clipboard."""
    try:
        import copykitten
    except ImportError:
        return
    try:
        answer.send_bytes(copykitten.paste()[:MOST_LETTERS].encode())
    except copykitten.CopykittenError as error:
        if "empty" in str(error):
            answer.send_bytes(b"")
