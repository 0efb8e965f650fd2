"""What follows each choice in the track editor: its dialogs, a test ride, another track, or the way out."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import assert_never

from direct.showbase.ShowBase import ShowBase

from game.app.services import Services
from game.editor.actions import Choice
from game.editor.dialogs.keys import KeysPage
from game.editor.dialogs.menus import EditorMenu, QuestionDialog
from game.editor.dialogs.track_list import TrackList
from game.editor.editing.draft import Draft
from game.editor.editing.recovery import unreadable_notice
from game.editor.editing.shaping import blank_track
from game.editor.filing import Filing
from game.editor.saving import Question
from game.editor.screen import EditorScreen
from game.errors import UserError
from game.modes import Session
from game.screens.race import RaceScreen
from game.screens.shell import Reply
from game.view.quality import QUALITIES


class Editing:
    _screen: EditorScreen  # each track that is opened has a new one
    _filing: Filing

    def __init__(self, services: Services, base: ShowBase, leave: Reply) -> None:
        self._services, self._base, self._leave = services, base, leave
        self._shell, self._screens = services.shell, services.screens

    def open(self, track: str | None) -> None:
        """With no track named, it takes up any work that was never saved, or else asks what to start on."""
        draft = Draft.recover() if track is None else Draft.open(track)
        self.show(draft or Draft.new(blank_track("circuit")))
        self._services.preferences.theme = None  # test rides are to show the track's own
        if draft is None:
            self._screens.push(EditorMenu(self._shell, self._chosen, welcome=True))
        if notice := unreadable_notice():
            self._shell.tell(notice)

    def show(self, draft: Draft) -> EditorScreen:
        self._screens.clear()
        self._services.scene.clear()
        quality = QUALITIES[self._services.preferences.quality]
        self._screen = EditorScreen(self._shell, self._base, draft, self._chosen, self._ask, quality)
        self._filing = Filing(self._screen, self._screens.push, self._replace, partial(self._chosen, "open"))
        self._screens.push(self._screen)
        return self._screen

    def _chosen(self, choice: Choice) -> None:
        shell, screen, filing = self._shell, self._screen, self._filing
        match choice:
            case "menu":
                self._screens.push(EditorMenu(shell, self._chosen))
            case "keys":
                self._screens.push(KeysPage(shell, screen.actions))
            case "open":
                self._screens.push(TrackList(shell, self._open_listed, filing.rename, filing.delete, self._chosen))
            case "circuit" | "point-to-point":
                self._switch_to(partial(Draft.new, blank_track(choice)))
            case "generate":
                screen.tasks.generate(lambda spec: self._switch_to(partial(Draft.new, spec)))
            case "ride":
                screen.prepare_ride(self._services.preferences.vehicle, self._ride)
            case "save" | "save a copy":
                screen.saver.save(as_copy=choice == "save a copy")
            case "share":
                filing.share()
            case "install":
                filing.offer_to_install()
            case "rename":
                filing.rename()
            case "delete":
                filing.delete()
            case "restore":
                filing.offer_to_restore()
            case "leave":
                screen.saver.before_closing(self._leave)
            case _:
                assert_never(choice)

    def _ask(self, question: Question) -> None:
        self._screens.push(QuestionDialog(self._shell, question))

    def _open_listed(self, path: Path) -> None:
        self._switch_to(partial(Draft.open, path))

    def _replace(self, path: Path | None, message: str) -> None:
        if path is None:
            self.show(Draft.new(blank_track("circuit")))
            self._screens.push(EditorMenu(self._shell, self._chosen, welcome=True))
            self._shell.tell(message)
        else:
            self._open_listed(path)
            self._screen.editor.tell(message, False)

    def _switch_to(self, make: Callable[[], Draft]) -> None:
        def go() -> None:
            try:
                draft = make()
            except UserError as error:
                self._screen.editor.tell(str(error), True)
            else:
                self.show(draft)

        self._screen.saver.before_closing(go)

    def _ride(self, session: Session) -> None:
        services = self._services

        def end() -> None:
            self._screens.pop()
            services.scene.clear()

        live = services.scene.show_race(session)
        self._screens.push(RaceScreen(self._shell, live, services.preferences, services.seats, end=end))
