#version 150
// Drawn twice, through everything, just before its rider: first swollen, for a rim, and then shrunk, to fill it.
// So the rim always shows, and the filling only where the rider is hidden.
#pragma include "toy.glsl"

out vec3 colour;

void main() {
    mat4 bone = posed_bone();
    vec3 normal = normalize(mat3(bone) * p3d_Normal);
    float metres = from_the_lens();
    float swell = gl_InstanceID == 0 ? 0.0036 * metres * smoothstep(5.4, 7.0, metres) - 0.004 : -0.018;
    gl_Position = p3d_ModelViewProjectionMatrix * (bone * p3d_Vertex + vec4(normal * swell, 0.0));
    if (int(joint.x) == FLAME || metres < 5.4) gl_Position = vec4(2.0, 2.0, 2.0, 1.0);
    colour = gl_InstanceID == 0 ? vec3(1.0) : paint[0].rgb * (0.72 + 0.28 * normal.z);
}
