#version 150
// A swollen copy of a rider, drawn through everything just before it. Its white rim always shows, and its middle only
// where the rider is hidden.
#pragma include "toy.glsl"

out vec3 colour;
out float head_on;

void main() {
    mat4 bone = posed_bone();
    vec3 normal = normalize(mat3(bone) * p3d_Normal);
    vec4 point = bone * p3d_Vertex;
    float metres = from_the_lens();
    point.xyz += normal * (0.0036 * metres * smoothstep(5.4, 7.0, metres) - 0.004);
    gl_Position = p3d_ModelViewProjectionMatrix * point;
    if (int(joint.x) == FLAME || metres < 5.4) gl_Position = vec4(2.0, 2.0, 2.0, 1.0);
    colour = paint[0].rgb * (0.72 + 0.28 * normal.z);
    head_on = dot(mat3(p3d_ModelMatrix) * normal, normalize(p3d_ViewMatrixInverse[3].xyz - p3d_ModelMatrix[3].xyz));
}
