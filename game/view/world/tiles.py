"""A square of the world: as arrays, which any thread may make, and as nodes, which only the main thread may."""

from functools import cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from panda3d.core import (
    BoundingBox,
    Geom,
    GeomNode,
    GeomVertexArrayFormat,
    GeomVertexData,
    GeomVertexFormat,
    LODNode,
    NodePath,
    PandaNode,
    Point3,
    SamplerState,
    Texture,
    Vec3,
)

from game.mesh import triangle_geom
from game.view.quality import Quality
from game.view.world.geometry import TILE, Cell, Indices, Mesh
from game.view.world.lightmap import MARGIN, SPAN, BakedLight, Pixels
from game.view.world.materials import material_for

_COLOURED = (
    "near",
    "always",
    "far",
    "lid",
    "shell",
    "girder",
    "wing",
    "near_wing",
    "near_hung",
)  # the bulk of all vertices, whose detail fits a byte a number


class Part(NamedTuple):
    material: str
    vertices: NDArray[np.uint8]
    faces: Indices
    low: list[float]
    high: list[float]
    radius: float  # from halfway between those two


class TilePlan(NamedTuple):
    cell: Cell
    parts: list[Part]
    light: BakedLight

    @property
    def size(self) -> int:
        """In bytes, once it is drawn. OpenGL keeps its own copy of each mesh."""
        meshes = sum(part.vertices.nbytes + part.faces.nbytes for part in self.parts)
        return 2 * meshes + sum(pixels.nbytes for pixels in self.light if pixels is not None)


def pack(material: str, mesh: Mesh) -> Part:
    points = np.ascontiguousarray(mesh.points, np.float32)
    if material in _COLOURED:
        detail = (np.clip(mesh.detail, 0, 1) * 255 + 0.5).astype(np.uint8)
    else:
        detail = np.ascontiguousarray(mesh.detail, np.float32).view(np.uint8)
    faces: np.typing.NDArray[np.integer] = mesh.faces.astype(np.uint16 if len(points) < 2**16 else np.uint32)
    axes = points.T.copy()  # numpy is many times quicker along rows
    low, high = axes.min(axis=1), axes.max(axis=1)
    radius = float(np.sqrt(np.square(axes - (low + high)[:, None] / 2).sum(axis=0).max()))
    return Part(material, np.hstack([points.view(np.uint8), detail]), faces, low.tolist(), high.tolist(), radius)


def tile_node(plan: TilePlan, quality: Quality) -> NodePath:
    """Whatever light it lacks, it takes from its parent."""
    node = NodePath("tile")
    node.node().set_bounds_type(BoundingBox.BT_box)
    # Whatever needs no lightmap stays out from under it, and so shares one render state with the other tiles.
    lit = node.attach_new_node("lit")
    lit.node().set_bounds_type(BoundingBox.BT_box)
    lit.set_shader_input("lightmap_place", (*(index * TILE - MARGIN for index in plan.cell), 1 / SPAN))
    give_light(lit, plan.light)
    for part in plan.parts:
        (lit if material_for(part.material, quality).lightmapped else node).attach_new_node(_part_node(part, quality))
    return node


def sample_of(material: str, quality: Quality) -> NodePath:
    """One triangle, for the warm-up."""
    part = pack(material, Mesh(np.eye(3), np.zeros((3, 4)), np.array([[0, 1, 2]])))
    return tile_node(TilePlan((0, 0), [part], BakedLight(None, None)), quality)


def give_light(node: NodePath, light: BakedLight) -> None:
    for name, pixels in light._asdict().items():
        if pixels is not None:
            node.set_shader_input(name, _texture(name, pixels))


def _texture(name: str, pixels: Pixels) -> Texture:
    texture, packed = Texture(name), pixels.ndim == 3
    texture.setup_2d_texture(
        len(pixels), len(pixels), Texture.T_unsigned_byte, Texture.F_rgba8 if packed else Texture.F_red
    )
    texture.set_ram_image(pixels)
    texture.wrap_u = texture.wrap_v = SamplerState.WM_clamp
    texture.minfilter = SamplerState.FT_linear
    if name == "lightmap" and not packed:
        # Anisotropic filtering would be sharper, but takes Mesa's software renderer seconds on a slope seen edge-on.
        texture.minfilter = SamplerState.FT_linear_mipmap_linear
    texture.keep_ram_image = False
    return texture


def _part_node(part: Part, quality: Quality) -> PandaNode:
    material = material_for(part.material, quality)
    data = GeomVertexData(part.material, _format(part.material in _COLOURED), Geom.UH_static)
    data.modify_array_handle(0).copy_data_from(part.vertices)
    low, high = Point3(*part.low) - Vec3(*material.slack), Point3(*part.high) + Vec3(*material.slack)
    geom = triangle_geom(data, part.faces)
    geom.set_bounds(BoundingBox(low, high))
    shape = GeomNode(part.material)
    shape.add_geom(geom)
    shape.set_state(material.state)
    shape.set_bounds_type(BoundingBox.BT_box)
    shape.set_final(True)
    if material.reach is None:
        return shape
    switch = LODNode("by distance")
    switch.set_bounds_type(BoundingBox.BT_box)
    switch.set_center((low + high) / 2)
    solid_within = max(quality.detail_distance - part.radius, 0) if part.material == "near" else 0
    switch.add_switch(material.reach + part.radius, solid_within)
    switch.add_child(shape)
    if solid_within:
        switch.add_switch(solid_within, 0)
        switch.add_child(solid := shape.make_copy())
        solid.set_state(material_for("always", quality).state)
    return switch


@cache
def _format(coloured: bool) -> GeomVertexFormat:
    array = GeomVertexArrayFormat("vertex", 3, Geom.NT_float32, Geom.C_point)
    array.add_column("detail", 4, *((Geom.NT_uint8, Geom.C_color) if coloured else (Geom.NT_float32, Geom.C_other)))
    return GeomVertexFormat.register_format(array)
