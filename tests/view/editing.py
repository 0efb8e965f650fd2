"""The view reads only snapshots, so a test can show it a moment that is hard to ride into."""

from msgspec.structs import replace


def edited(race, rider, events=(), **changes):
    riders = [replace(view, **changes) if view.id == rider else view for view in race.riders]
    return replace(race, riders=riders, events=[*race.events, *events])
