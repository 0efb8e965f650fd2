"""The list of replays, and watching one."""

from functools import partial

from game.app.services import Services
from game.replay import Playback
from game.screens.replay_browser import ReplayBrowser
from game.screens.replay_viewer import ReplayViewer
from game.screens.shell import Reply


def open_replays(services: Services) -> None:
    def back_to_the_list() -> None:
        services.screens.pop()
        services.scene.show_backdrop()

    services.screens.push(ReplayBrowser(services.shell, services.tracks, partial(watch, services, back_to_the_list)))


def watch(services: Services, leave: Reply, playback: Playback) -> None:
    services.tracks.lend_assets(playback.snapshot().track)
    live = services.scene.show_replay(playback)
    services.screens.push(ReplayViewer(services.shell.with_back(leave), live, services.preferences))
