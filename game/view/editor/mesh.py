"""Arrays of vertices and triangles, as Panda3D draws them."""

import numpy as np
from numpy.typing import ArrayLike
from panda3d.core import Geom, GeomTriangles, GeomVertexData

from game.view.effects.quads import float_format


def mesh_geom(vertices: ArrayLike, triangles: ArrayLike, **columns: int) -> Geom:
    """`columns` names each of a vertex's attributes, with how many numbers it has."""
    data = GeomVertexData("editor", float_format(**columns), Geom.UH_static)
    data.modify_array_handle(0).copy_data_from(np.ascontiguousarray(vertices, np.float32))
    primitive = GeomTriangles(Geom.UH_static)
    primitive.set_index_type(Geom.NT_uint32)
    primitive.modify_vertices().modify_handle().copy_data_from(np.ascontiguousarray(triangles, np.uint32))
    geom = Geom(data)
    geom.add_primitive(primitive)
    return geom
