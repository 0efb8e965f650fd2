from game.track.schema import Medals, Speeds


def pace_of(layout, laps):
    return Speeds(0.88, 0.93, 1.04), Medals()
