"""A small modelling kit: loft, sweep, lathe and bevel coloured meshes, and write them as glTF.

Models are in metres with Z up, facing +Y, as in the game. The writer converts to glTF's axes.
"""

from art.meshkit.curves import oval, spline
from art.meshkit.mesh import Array, Colour, Finish, Mesh, join, rgb
from art.meshkit.shapes import ball, lathe, loft, rounded_box, slab, sweep
from art.meshkit.writer import Part, write_glb

__all__ = [
    "Array",
    "Colour",
    "Finish",
    "Mesh",
    "Part",
    "ball",
    "join",
    "lathe",
    "loft",
    "oval",
    "rgb",
    "rounded_box",
    "slab",
    "spline",
    "sweep",
    "write_glb",
]
