"""The far valley that lies under the sky of a track with a `valley`. art/scenery/vista.py paints it."""

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from game.paths import MODELS
from game.track import Track
from game.view.panorama import BOTTOM, TOP
from game.view.pictures import read_picture
from game.view.themes import THEMES, Theme

VISTA_BOTTOM, VISTA_TOP = -0.46, 0.14  # as for the panorama
VISTA, SKYLINE = MODELS / "scenery" / "vista.jpg", MODELS / "scenery" / "vista-skyline.png"
PAINTED_IN = THEMES["alpine"]


def has_vista(track: Track, theme: Theme) -> bool:
    return not theme.indoors and any(section.kind == "valley" for section in track.spec.land)


def with_vista(sky: NDArray[np.uint8], theme: Theme) -> NDArray[np.uint8]:
    """The panorama, carried on down to `VISTA_BOTTOM`. Any thread may call this."""
    height, width, _ = sky.shape
    below, rows = (round((edge - VISTA_BOTTOM) * height / (TOP - BOTTOM)) for edge in (BOTTOM, VISTA_TOP))
    land = Image.fromarray(read_picture(VISTA)).resize((width, rows), Image.Resampling.BILINEAR).point(_tones(theme))
    cover = Image.fromarray(read_picture(SKYLINE)[..., 0]).resize((width, rows), Image.Resampling.BILINEAR)
    whole = Image.new("RGB", (width, below + height), tuple(sky[0, 0].tolist()))
    whole.paste(Image.fromarray(sky), (0, below))
    whole.paste(land, (0, 0), cover)
    return np.asarray(whole)


def _tones(theme: Theme) -> list[int]:
    """For each value of blue, green and red: the same in another theme's light, and seen through its haze."""
    haze = float(np.interp(theme.fog_range[1], [110, 260, 400], [1.0, 0.22, 0.0]))
    tones = []
    for channel in (2, 1, 0):
        was, now = ([0, each.shade[channel], each.sunlit[channel]] for each in (PAINTED_IN, theme))
        lit = np.interp(np.linspace(0, 1, 256), was, now)
        tones += np.rint(255 * (lit + (theme.fog[channel] - lit) * haze)).astype(int).tolist()
    return tones
