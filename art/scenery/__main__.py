import sys

from PIL import Image

from art.meshkit import write_glb
from art.scenery import buildings, crowd, forks, ice, landmarks, places, start_arch, trackside, trees
from art.scenery.skies import paint_sky
from game.paths import MODELS
from game.view.panorama import sky_path
from game.view.themes import THEMES

MAKERS = trees.MODELS | buildings.MODELS | trackside.MODELS | crowd.MODELS | ice.MODELS | start_arch.MODELS
MAKERS |= landmarks.MODELS | forks.MODELS | places.MODELS
SKIES = {f"sky-{name}": theme for name, theme in THEMES.items()}


def main(names: list[str]) -> None:
    if unknown := set(names) - {*MAKERS, *SKIES}:
        sys.exit(f"There is no {', '.join(sorted(unknown))}. Choose from: {', '.join([*MAKERS, *SKIES])}.")
    folder = MODELS / "scenery"
    for name in names or [*MAKERS, *SKIES]:
        if name in SKIES:
            sky = paint_sky(SKIES[name])
            small = sky.resize((sky.width * 3 // 4, sky.height * 3 // 4), Image.Resampling.LANCZOS)
            for picture in (sky, small):
                picture.save(sky_path(SKIES[name], picture is small), quality=93, subsampling=0)
        else:
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            write_glb(folder / f"{name}.glb", MAKERS[name]())
        print(name)


if __name__ == "__main__":
    main(sys.argv[1:])
