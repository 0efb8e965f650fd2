"""One way to save each kind of file that the game keeps, and to read it back. `number` tells the saves apart."""

import datetime
import functools
from pathlib import Path

import msgspec

from game.errors import UserError
from game.modes.stampede import CIRCUITS
from game.paths import user_data_dir
from game.replay import load_replay
from game.replay.format import save_replay
from game.storage.records import Record, Records, Ride
from game.storage.settings import SettingsStore
from game.storage.stampede import Run, StampedeStore
from game.workshop.document import TrackDocument

SAMPLES = Path(__file__).parents[1] / "samples"
RIDE = Ride("Track", ("ride",), 1)


def _telling(save):
    @functools.wraps(save)
    def saver(number, tell):
        try:
            save(number)
        except UserError as error:
            tell(str(error))

    return saver


def _save_record(number, tell):
    Records(tell).add(RIDE, "race", Record("ELF", 1_000_000 - number, "sled", "easy", datetime.date.min))


def _save_settings(number, tell):
    store = SettingsStore(tell)
    store.change(name=str(number))
    store.save()


def _save_progress(number, tell):
    StampedeStore(tell).end(Run(str(number), CIRCUITS[0], CIRCUITS[-1], number, won=True), "ELF")


@_telling
def _save_ghost(number):
    replay = load_replay(SAMPLES / "trial-v1.elfreplay")
    save_replay(msgspec.structs.replace(replay, track_name=str(number)), user_data_dir() / "ghost.elfreplay")


@_telling
def _save_track(number):
    document = TrackDocument.open(SAMPLES / "track-v1.toml")
    document.save(msgspec.structs.replace(document.spec, title=str(number)), user_data_dir() / "track.toml")


SAVERS = {
    "records.json": (_save_record, lambda tell: 1_000_000 - Records(tell).top(RIDE, "race")[0].time_ms),
    "settings.json": (_save_settings, lambda tell: int(SettingsStore(tell).current.name)),
    "stampede.json": (_save_progress, lambda tell: StampedeStore(tell).scores[0].points),
    "ghost.elfreplay": (_save_ghost, lambda _: int(load_replay(user_data_dir() / "ghost.elfreplay").track_name)),
    "track.toml": (_save_track, lambda _: int(TrackDocument.open(user_data_dir() / "track.toml").spec.title)),
}
