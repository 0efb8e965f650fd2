"""Arrays of vertices and triangles, as Panda3D draws them."""

from functools import cache

import numpy as np
from numpy.typing import ArrayLike
from panda3d.core import Geom, GeomTriangles, GeomVertexArrayFormat, GeomVertexData, GeomVertexFormat


def mesh_geom(vertices: ArrayLike, triangles: ArrayLike, **columns: int) -> Geom:
    """`columns` names each of a vertex's attributes, with how many numbers it has."""
    data = GeomVertexData("mesh", _plain_format(**columns), Geom.UH_static)
    data.modify_array_handle(0).copy_data_from(np.ascontiguousarray(vertices, np.float32))
    return triangle_geom(data, triangles)


def triangle_geom(data: GeomVertexData, triangles: ArrayLike) -> Geom:
    small = data.get_num_rows() < 2**16 - 1
    primitive = GeomTriangles(Geom.UH_static)
    primitive.set_index_type(Geom.NT_uint16 if small else Geom.NT_uint32)
    indices = np.ascontiguousarray(triangles, np.uint16 if small else np.uint32)
    primitive.modify_vertices().modify_handle().copy_data_from(indices)
    geom = Geom(data)
    geom.add_primitive(primitive)
    return geom


def float_format(*arrays: dict[str, int]) -> GeomVertexFormat:
    """A vertex format of float columns. Each array gives its own by name and width."""
    layout = GeomVertexFormat()
    for widths in arrays:
        array = GeomVertexArrayFormat()
        for name, width in widths.items():
            array.add_column(name, width, Geom.NT_float32, Geom.C_point if name == "vertex" else Geom.C_other)
        layout.add_array(array)
    return GeomVertexFormat.register_format(layout)


@cache
def _plain_format(**columns: int) -> GeomVertexFormat:
    return float_format(columns)
