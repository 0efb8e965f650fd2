"""A driver finishes compiling a shader when it first draws with it, which would stall a frame in mid-race."""

from __future__ import annotations

from collections.abc import Iterator
from typing import cast

from panda3d.core import NodePath, OmniBoundingVolume, PandaNode, ShaderAttrib, TransparencyAttrib

_OUT_OF_SIGHT = -1e5
_warm: set[tuple[object, ...]] = set()


def rehearsals(scene: NodePath[PandaNode]) -> Iterator[NodePath[PandaNode]]:
    """Adds a copy, out of sight, of one thing of each kind that is new. Remove each after a frame."""
    for node in scene.find_all_matches("**/+GeomNode"):
        state = node.get_state(scene)
        shader = cast(ShaderAttrib, state.get_attrib(ShaderAttrib)).get_shader()
        kind = shader.this, node.name, state.has_attrib(TransparencyAttrib)  # type: ignore[attr-defined]
        if kind not in _warm:
            _warm.add(kind)
            rehearsal = scene.attach_new_node("warm-up")
            rehearsal.set_z(_OUT_OF_SIGHT)
            rehearsal.node().set_bounds(OmniBoundingVolume())
            rehearsal.node().set_final(True)
            copy = node.copy_to(rehearsal)
            copy.set_state(state)
            copy.show()
            yield rehearsal
