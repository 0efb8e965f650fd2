import sys

from art.meshkit import write_glb
from art.scenery import buildings, crowd, edges, forks, ice, landmarks, places, start_arch, town, trackside, trees
from art.scenery.finishes import PAINTERS
from art.scenery.paint import save
from art.scenery.skies import paint_sky
from art.scenery.vista import paint_vista
from game.paths import MODELS
from game.view.finishes import finish_path
from game.view.panorama import sky_path
from game.view.themes import THEMES

MAKERS = trees.MODELS | buildings.MODELS | trackside.MODELS | crowd.MODELS | ice.MODELS | start_arch.MODELS
MAKERS |= landmarks.MODELS | forks.MODELS | places.MODELS | edges.MODELS | town.MODELS
SKIES = {f"sky-{name}": theme for name, theme in THEMES.items()}
FINISHES = {f"finishes/{kind}": kind for kind in PAINTERS}
SKY_WIDTH = 5120
NAMES = ["vista", *MAKERS, *SKIES, *FINISHES]


def main(names: list[str]) -> None:
    if unknown := set(names) - set(NAMES):
        sys.exit(f"There is no {', '.join(sorted(unknown))}. Choose from: {', '.join(NAMES)}.")
    folder = MODELS / "scenery"
    for name in names or NAMES:
        if name == "vista":
            paint_vista()
        elif name in SKIES:
            save(paint_sky(SKIES[name]), sky_path(SKIES[name]), SKY_WIDTH)
        elif name in FINISHES:
            save(PAINTERS[FINISHES[name]](), finish_path(FINISHES[name]))
        else:
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            write_glb(folder / f"{name}.glb", MAKERS[name]())
        print(name)


if __name__ == "__main__":
    main(sys.argv[1:])
