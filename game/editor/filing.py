"""Whole tracks among the user's files: sharing, installing, renaming, deleting and restoring them."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from msgspec.structs import replace

from game.editor.dialogs.menus import QuestionDialog
from game.editor.dialogs.prompt import Prompt, PromptDialog
from game.editor.dialogs.track_list import DeletedList, InstallList, title_of
from game.editor.saving import Question
from game.editor.screen import EditorScreen
from game.errors import UserError
from game.screens.screen import Screen
from game.screens.shell import Reply
from game.text import Phrase, tr
from game.track.names import PACK_SUFFIX
from game.track.schema import LONGEST_TITLE
from game.workshop.sharing import delete_track, install, is_own, rename_track, restore_track, share

_LONGEST_PATH = 1000


class Filing:
    def __init__(
        self,
        screen: EditorScreen,
        push: Callable[[Screen], None],
        open_track: Callable[[Path | None, str], None],
        list_tracks: Reply,
    ) -> None:
        """`open_track` puts a track, or none, in this one's place, and says something."""
        self._shell, self._editor, self._draft, self._saver = (
            screen.shell,
            screen.editor,
            screen.editor.draft,
            screen.saver,
        )
        self._push, self._open_track, self._list_tracks = push, open_track, list_tracks

    def share(self) -> None:
        """What is shared is the saved file, so it is saved first."""

        def pack() -> None:
            assert self._draft.path is not None
            try:
                shared = share(self._draft.path)
            except UserError as error:
                self._editor.tell(tr("Not shared. {why}", why=error), True)
            else:
                self._editor.tell(" ".join([*shared.notices, shared.message]), bool(shared.notices))

        self._saver.save_named(pack)

    def offer_to_install(self) -> None:
        def chosen(file: Path) -> None:
            self._telling_of_faults(lambda: self._install(file)())

        def typed(text: str) -> Reply:
            if not (text := text.strip().strip("\"'")):
                raise UserError(advice)
            try:
                return self._install(Path(text).expanduser())
            except RuntimeError as error:
                raise UserError(tr("There is no such home folder.")) from error

        advice = tr("Type the whole path of a {suffix} file. ~ stands for your home folder.", suffix=PACK_SUFFIX)
        prompt = Prompt(tr("Install a track"), advice, "", _LONGEST_PATH, tr("Install"), typed)
        self._push(InstallList(self._shell, chosen, lambda: self._push(PromptDialog(self._shell, prompt))))

    def offer_to_restore(self) -> None:
        def restore(kept: Path) -> None:
            path = restore_track(kept)
            self._show(path, tr("{title} is back among your tracks.", title=title_of(path)[0]))

        self._push(DeletedList(self._shell, lambda kept: self._telling_of_faults(partial(restore, kept))))

    def rename(self, listed: Path | None = None) -> None:
        """A track of the list, or else the one being edited. If that isn't among the user's, only its title changes."""
        path = listed or self._draft.path

        def rename(title: str) -> Reply:
            if path is None or not is_own(path):
                self._editor.do(Phrase("Rename"), lambda spec: replace(spec, title=title.strip()))
                return lambda: None
            is_open, renamed = self._is_open(path), rename_track(path, title)
            if is_open:
                self._draft.renamed_to(renamed)
            self._shell.tell(tr("Renamed. Its file is now {name}.", name=renamed.name))
            return self._list_tracks if listed else lambda: None

        title = title_of(listed)[0] if listed else self._draft.spec.title
        advice = tr("Type the track's new name. Its records and ghosts are kept.")
        self._push(PromptDialog(self._shell, Prompt(tr("Rename"), advice, title, LONGEST_TITLE, tr("Rename"), rename)))

    def delete(self, listed: Path | None = None) -> None:
        """A track of the list, or else the one being edited."""
        path = listed or self._draft.path
        if path is None or not is_own(path):
            self._editor.tell(tr("Only a track that is saved among your own can be deleted."), True)
            return
        is_open, title = self._is_open(path), title_of(path)[0]

        def delete() -> None:
            delete_track(path)
            message = tr("Deleted {title}. Open, then Restore, brings it back.", title=title)
            if is_open:
                self._open_track(None, message)
            else:
                self._shell.tell(message)
                self._list_tracks()

        go = partial(self._telling_of_faults, delete)
        keep = tr("Keep it"), self._list_tracks if listed else lambda: None
        agree = tr("Delete"), partial(self._saver.before_closing, go) if is_open else go
        text = tr("{title} ({name}) will leave your tracks. You can bring it back.", title=title, name=path.name)
        self._push(QuestionDialog(self._shell, Question(tr("Delete the track?"), text, [keep, agree])))

    def _install(self, file: Path) -> Reply:
        installed = install(file)
        return partial(self._show, installed.path, " ".join([installed.message, *installed.notices]))

    def _show(self, path: Path, message: str) -> None:
        """Opens it, unless that would interrupt unsaved work."""
        if self._draft.changed:
            self._editor.tell(message, False)
        else:
            self._open_track(path, message)

    def _is_open(self, path: Path) -> bool:
        return self._draft.path is not None and self._draft.path.resolve() == path.resolve()

    def _telling_of_faults(self, work: Reply) -> None:
        try:
            work()
        except UserError as error:
            self._editor.tell(str(error), True)
