"""A driver finishes compiling a shader when it first draws with it, which would stall a frame in mid-race."""

from __future__ import annotations

from typing import cast

from panda3d.core import NodePath, OmniBoundingVolume, PandaNode, ShaderAttrib, TransparencyAttrib

_OUT_OF_SIGHT = -1e5


def warm_up(scene: NodePath[PandaNode]) -> NodePath[PandaNode]:
    """Have one thing of each kind drawn out of sight. Remove the node after a frame."""
    samples = {}
    for node in scene.find_all_matches("**/+GeomNode"):
        if node.node().get_bounds().is_infinite() and not node.is_hidden():
            continue  # drawn in every frame anyway
        state = node.get_state(scene)
        shader = cast(ShaderAttrib, state.get_attrib(ShaderAttrib)).get_shader()
        samples[str(shader.get_filename()), node.name, state.has_attrib(TransparencyAttrib)] = node, state
    rehearsal = scene.attach_new_node("warm-up")
    rehearsal.set_z(_OUT_OF_SIGHT)
    rehearsal.node().set_bounds(OmniBoundingVolume())
    rehearsal.node().set_final(True)
    for node, state in samples.values():
        copy = node.copy_to(rehearsal)
        copy.set_state(state)
        copy.show()
    return rehearsal
