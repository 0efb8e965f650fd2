"""The note beside a track's switches: its challenges, how it is opened, or the player's times on it."""

from game.career.career import Career
from game.career.challenges import challenges_of
from game.replay.folders import friends_dir
from game.screens.names import VEHICLE_LABELS
from game.text import tr
from game.track import Track
from game.ui import awards, font
from game.ui.challenge_list import challenge_list
from game.ui.drawing import Drawing
from game.ui.palette import CREAM, GOLD, ICE
from game.ui.parts import plate
from game.ui.wording import clock

WIDTH = 528
_LEFT, _HEADING = 18 - WIDTH / 2, 34


def track_note(track: Track, career: Career, table: str, height: float) -> Drawing:
    if how := career.lock("track", track.name):
        art = _note(tr("Not open yet"), height)
        awards.padlock(art, _LEFT + 30, -12, 26)
        lines = font.wrapped(how, 23, WIDTH - 110, 3)
        art.lines(lines, _LEFT + 74, 14 * len(lines) - 26, 23, CREAM, "left", pitch=28)
    elif challenges := challenges_of(track.name):
        art, done = _note(tr("Challenges"), height), career.progress.tally(track.name).challenges
        challenge_list(art, (0, 3 - _HEADING / 2, WIDTH - 28, height - _HEADING - 2), challenges, done)
    else:
        art, bests = _note(tr("Your best times"), height), career.bests(track, table)
        for (vehicle, label), y in zip(VEHICLE_LABELS.items(), _rows(len(VEHICLE_LABELS), height), strict=True):
            art.text(label(), _LEFT, y, 20, ICE, "left")
            art.text(clock(bests[vehicle]) if vehicle in bests else "–", -_LEFT, y, 22, CREAM, "right", tabular=True)
    return art


def friends_note(height: float) -> Drawing:
    art = _note(tr("Race a friend"), height)
    art.text(font.shortened(tr("Drop the replay of their time trial in"), 19, WIDTH - 36), _LEFT, 22, 19, ICE, "left")
    art.lines(font.wrapped(str(friends_dir()), 17, WIDTH - 36, 3), _LEFT, -6, 17, CREAM, "left", pitch=22)
    return art


def _note(heading: str, height: float) -> Drawing:
    art = Drawing()
    plate(art, 0, 0, WIDTH, height)
    art.text(heading, _LEFT, height / 2 - 19, 21, GOLD, "left")
    return art


def _rows(count: int, height: float) -> list[float]:
    pitch = (height - _HEADING - 6) / count
    return [height / 2 - _HEADING - pitch * (row + 0.5) for row in range(count)]
