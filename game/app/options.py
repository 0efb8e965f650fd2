"""The command line's view options. This module must stay free of Panda3D, so that headless commands start quickly."""

from dataclasses import dataclass
from typing import Literal


@dataclass(frozen=True)
class ViewOptions:
    """None leaves the choice to the saved settings. These hold for one run and are never saved."""

    quality: str | None = None
    size: tuple[int, int] | None = None
    camera: str | None = None
    mute: bool = False
    theme: str | None = None
    render_scale: Literal["auto"] | int | None = None
