from game.modes.cast import CAST
from game.view.actors.rigs import rider_mesh
from game.view.actors.toys import LEVELS_OF_DETAIL


def triangles(member, dressed):
    wearer = member if dressed else None
    meshes = [rider_mesh(member.vehicle, member.personality, wearer, level) for level in range(LEVELS_OF_DETAIL + 1)]
    assert all(mesh.get_num_geoms() == 1 for mesh in meshes)
    return [mesh.get_geom(0).get_primitive(0).get_num_faces() for mesh in meshes]


def test_each_member_wears_a_piece_at_every_distance_for_few_triangles_and_no_draw_call():
    for member in CAST.values():
        for bare, dressed in zip(triangles(member, False), triangles(member, True), strict=True):
            assert bare < dressed < 1.2 * bare, member.name
