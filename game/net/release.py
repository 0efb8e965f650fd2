"""Which version this is. Two games can race if their protocol and their riding are the same."""

from functools import cache
from importlib.metadata import version

from game.net.messages import PROTOCOL
from game.sim import RIDING_VERSION


@cache
def release() -> str:
    return version("elfzero")


def version_words(name: str | None = None, protocol: int = PROTOCOL, riding: int = RIDING_VERSION) -> str:
    """Two builds of one release may differ in the rest."""
    return f"{release() if name is None else name} ({protocol}.{riding})"
