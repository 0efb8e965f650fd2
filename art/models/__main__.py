"""Write every toy to models/, or only those named on the command line."""

import sys

from art.models.catalogue import MODELS, write_model
from art.models.paints import write_paints
from art.models.sprites import write_sprites
from game import paths


def main(names: list[str]) -> None:
    known = [*MODELS, "sprites", "paints"]
    if unknown := set(names) - set(known):
        sys.exit(f"There is no model called {', '.join(sorted(unknown))}. Choose from: {', '.join(known)}.")
    for name in names or known:
        if name == "sprites":
            write_sprites(paths.MODELS / "sprites.png")
        elif name == "paints":
            write_paints(paths.MODELS / "paints")
        else:
            triangles = write_model(name, paths.MODELS)
            print(f"{name}: {' / '.join(map(str, triangles))} triangles")


if __name__ == "__main__":
    main(sys.argv[1:])
