"""How times, places and names are written."""

VEHICLE_NAMES = {"sled": "Snowmobile", "bike": "Snow bike"}


def clock(seconds: float, decimals: int = 3) -> str:
    """Like 1:07.250. Digits beyond those shown are dropped, as on a stopwatch."""
    minutes, milliseconds = divmod(round(max(seconds, 0.0) * 1000), 60_000)
    fraction = f".{milliseconds % 1000:03}"[: decimals + 1] if decimals else ""
    return f"{minutes}:{milliseconds // 1000:02}{fraction}"


def titled(name: str) -> str:
    """A name from the command line or a file, such as `beat-this`, as a menu shows it."""
    return VEHICLE_NAMES.get(name) or name.replace("-", " ").title()
