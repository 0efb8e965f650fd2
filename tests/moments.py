"""Snapshots altered by hand, for the tests of what shows them."""

from msgspec.structs import replace


def altered(race, rider, events=(), **fields):
    """The next tick, in which this rider's view differs by `fields`."""
    riders = [replace(view, **fields) if view.id == rider else view for view in race.riders]
    return replace(race, tick=race.tick + 1, riders=riders, events=events)
