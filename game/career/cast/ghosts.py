"""The medal ghosts. Each is a replay without its track, its tuning and whatever else a ghost doesn't show."""

from pathlib import Path

import numpy as np
from msgspec.structs import replace

from game.career.medals import medal_times
from game.errors import UserError
from game.replay import Playback, Replay, load_replay, poses, save_replay
from game.storage.cast_times import CastTime, cast_times, folder_for, times_file
from game.track import Track
from game.track.schema import TrackSpec

MEDALS = ("gold", "silver", "bronze")
_EVENTS = ("split", "lap", "finish")
_CHANNELS = [
    *("x", "y", "z", "yaw", "pitch", "roll", "ski_gap", "track_gap", "speed", "distance", "offset", "way", "teleports"),
    *("steering", "wheelie", "slip", "sliding", "airborne", "trick", "trick_progress", "turbo", "boost_ticks"),
    *("burst_ticks", "air_ticks", "overheated", "down_ticks", "fallen", "carried"),
]


def slack(medal_seconds: float) -> float:
    """The seconds by which a medal's ghost may be faster."""
    return max(0.003 * medal_seconds, 0.2)


def is_ghost_for(time: CastTime, medal_seconds: float) -> bool:
    """Whoever beats it earns the medal, and whoever earns the medal is not far behind it."""
    return medal_seconds - slack(medal_seconds) <= time.seconds <= medal_seconds


def medal_ride(track: Track, medal: int) -> CastTime | None:
    """Who rides a medal's ghost, and in what time, without loading it. 0 is gold."""
    times, seconds = cast_times(track.ride_hash), medal_times(track)[medal]
    time = times.ghosts.get(MEDALS[medal]) if times else None
    return time if time and seconds and is_ghost_for(time, seconds) else None


def medal_ghost(track: Track, medal: int) -> Playback | None:
    """It rides the track's own laps. 0 is gold."""
    if (time := medal_ride(track, medal)) is None:
        return None
    try:
        replay = load_replay(ghost_file(folder_for(track.ride_hash), track.ride_hash, MEDALS[medal]))
        ghost = Playback(replace(replay, track=track.spec, track_name=track.name), track)
    except UserError:
        return None
    return ghost if replay.time == time.seconds else None


def ghost_file(folder: Path, ride_hash: str, medal: str) -> Path:
    return times_file(folder, ride_hash).with_suffix(f".{medal}.ghost")


def save_ghost(folder: Path, track: Track, medal: str, replay: Replay) -> None:
    save_replay(slimmed(replay), ghost_file(folder, track.ride_hash, medal))


def slimmed(replay: Replay) -> Replay:
    packed = poses.by_channel(replay.poses, replay.channels, 1, replay.ticks // poses.FRAME_TICKS + 1)
    return replace(
        replay,
        track=TrackSpec(version=replay.track.version, line=replay.track.line[:2]),  # the least that a replay may have
        tuning={},
        channels=_CHANNELS,
        poses=np.stack([packed[name] for name in _CHANNELS], axis=1).tobytes(),
        events=[event for event in replay.events if event[2] in _EVENTS],
    )
