"""The part of glTF 2.0 that a model is read by. Every other key is passed over."""

from typing import Annotated, Literal

from msgspec import Meta, Struct, field

Index = Annotated[int, Meta(ge=0, lt=2**31)]
Two = tuple[float, float]
Three = tuple[float, float, float]
Four = tuple[float, float, float, float]

TRIANGLES, STRIP, FAN = 4, 5, 6
REPEAT, CLAMP, MIRROR = 10497, 33071, 33648
NEAREST = 9728


class _Object(Struct, frozen=True, rename="camel"):
    pass


class Buffer(_Object, frozen=True):
    uri: str | None = None


class BufferView(_Object, frozen=True):
    buffer: Index
    byte_length: Index
    byte_offset: Index = 0
    byte_stride: Index = 0


class Accessor(_Object, frozen=True):
    component_type: int
    count: Index
    type: str
    buffer_view: Index | None = None
    byte_offset: Index = 0
    normalized: bool = False


class Image(_Object, frozen=True):
    uri: str | None = None
    buffer_view: Index | None = None


class Sampler(_Object, frozen=True):
    mag_filter: int = 0
    wrap_s: int = REPEAT
    wrap_t: int = REPEAT


class Texture(_Object, frozen=True):
    source: Index | None = None
    sampler: Index | None = None


class Mapping(_Object, frozen=True):
    offset: Two = (0, 0)
    rotation: float = 0
    scale: Two = (1, 1)


class TextureExtensions(_Object, frozen=True):
    mapping: Mapping = field(default=Mapping(), name="KHR_texture_transform")


class TextureUse(_Object, frozen=True):
    index: Index
    tex_coord: Index = 0
    extensions: TextureExtensions = TextureExtensions()


class Paint(_Object, frozen=True):
    base_color_factor: Four = (1, 1, 1, 1)
    base_color_texture: TextureUse | None = None
    roughness_factor: float = 1


class Material(_Object, frozen=True):
    name: str = ""
    pbr_metallic_roughness: Paint = Paint()
    emissive_factor: Three = (0, 0, 0)
    emissive_texture: TextureUse | None = None
    alpha_mode: Literal["OPAQUE", "MASK", "BLEND"] = "OPAQUE"


class Primitive(_Object, frozen=True):
    attributes: dict[str, Index]
    indices: Index | None = None
    material: Index | None = None
    mode: int = TRIANGLES


class Mesh(_Object, frozen=True):
    primitives: tuple[Primitive, ...]


class Node(_Object, frozen=True):
    name: str = ""
    children: tuple[Index, ...] = ()
    mesh: Index | None = None
    skin: Index | None = None
    matrix: tuple[float, ...] | None = None
    translation: Three = (0, 0, 0)
    rotation: Four = (0, 0, 0, 1)
    scale: Three = (1, 1, 1)

    @property
    def is_at_its_parent(self) -> bool:
        return (self.matrix, self.translation, self.rotation, self.scale) == (None, (0, 0, 0), (0, 0, 0, 1), (1, 1, 1))


class Scene(_Object, frozen=True):
    nodes: tuple[Index, ...] = ()


class Document(_Object, frozen=True):
    scene: Index = 0
    scenes: tuple[Scene, ...] = (Scene(),)
    nodes: tuple[Node, ...] = ()
    meshes: tuple[Mesh, ...] = ()
    materials: tuple[Material, ...] = ()
    textures: tuple[Texture, ...] = ()
    samplers: tuple[Sampler, ...] = ()
    images: tuple[Image, ...] = ()
    accessors: tuple[Accessor, ...] = ()
    buffer_views: tuple[BufferView, ...] = ()
    buffers: tuple[Buffer, ...] = ()
    extensions_required: tuple[str, ...] = ()
