"""The list of replays and ghosts: watching, renaming, exporting and deleting one."""

from collections.abc import Callable
from functools import partial

from game.app.services import Services
from game.errors import UserError
from game.replay import Playback, filing, load_replay
from game.screens.question import AreYouSure
from game.screens.replay_browser import ReplayBrowser, Replies
from game.screens.replay_rows import ReplayRow
from game.screens.replay_viewer import ReplayViewer
from game.screens.shell import Reply
from game.screens.text_entry import TextEntry
from game.text import tr
from game.ui import font


def open_replays(services: Services) -> None:
    shell, screens = services.shell, services.screens

    def attempt(deed: Callable[[], str | None]) -> None:
        try:
            news = deed()
        except UserError as error:
            news = str(error)
        if news:
            shell.tell(news)
            browser.refresh()

    def back_to_the_list() -> None:
        screens.pop()
        services.scene.show_backdrop()

    def play(row: ReplayRow) -> None:
        attempt(lambda: watch(services, back_to_the_list, Playback(load_replay(row.path))))

    def rename(row: ReplayRow) -> None:
        def done(name: str) -> None:
            attempt(lambda: tr("Its file is now {name}", name=filing.rename_recording(row.path, name).name))

        name, refusal = row.shown_name[: filing.LONGEST_NAME], partial(filing.why_not_name, row.path)
        screens.push(TextEntry(shell, tr("Rename"), name, done, longest=filing.LONGEST_NAME, refusal=refusal))

    def export(row: ReplayRow) -> None:
        attempt(lambda: tr("Exported to {path}", path=filing.export_recording(row.path)))

    def delete(row: ReplayRow) -> None:
        def agreed() -> None:
            attempt(lambda: tr("Moved to {path}", path=filing.delete_recording(row.path)))

        question = tr("Delete {name}?", name=font.shortened(row.shown_name, 38, 440))
        detail = tr("Times and medals stay. Its file moves to the deleted folder, and you can move it back.")
        screens.push(AreYouSure(shell, tr("Delete"), question, detail, (tr("Delete"), agreed)))

    browser = ReplayBrowser(shell, services.tracks, services.preferences.player, Replies(play, rename, export, delete))
    screens.push(browser)


def watch(services: Services, leave: Reply, playback: Playback) -> None:
    services.tracks.lend_assets(playback.snapshot().track)
    live = services.scene.show_replay(playback)
    services.screens.push(ReplayViewer(services.shell.with_back(leave), live, services.preferences))
