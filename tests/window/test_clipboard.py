import os
import signal
import subprocess
import sys
import time

import pytest

from game.errors import UserError
from game.input.clipboard import PATIENCE_SECONDS, Paste
from tests.window.harness import ROOT

COPIER = "from game.input.clipboard import copy; copy('Zoë/7K2M'); print(flush=True); input()"


def pasted():
    paste = Paste()
    try:
        while (text := paste.text(0.0)) is None:
            time.sleep(0.02)
        return text
    finally:
        paste.close()


def test_what_another_program_copied_is_pasted_and_one_that_stalls_holds_up_no_frame(display, monkeypatch):
    monkeypatch.setenv("DISPLAY", display.name)
    assert pasted() == ""
    with subprocess.Popen([sys.executable, "-c", COPIER], cwd=ROOT, stdin=-1, stdout=-1) as copier:
        try:
            copier.stdout.readline()
            assert pasted() == "Zoë/7K2M"
            os.kill(copier.pid, signal.SIGSTOP)
            paste = Paste()
            assert paste.text(0.0) is None
            with pytest.raises(UserError, match="did not answer"):
                paste.text(PATIENCE_SECONDS + 1)
            paste.close()
        finally:
            copier.kill()


def test_with_no_clipboard_it_says_so(monkeypatch):
    monkeypatch.delenv("DISPLAY", raising=False)
    with pytest.raises(UserError, match="no clipboard"):
        pasted()
