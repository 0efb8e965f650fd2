#version 150
// The low preset reflects the sky at each vertex. Software OpenGL shades at least 16 pixels for every triangle.
#pragma include "toy.glsl"
#pragma include "gloss.glsl"

out vec4 lit;    // colour, and the strength of the glint
out vec2 glint;  // 0 at the middle of the glint, and of length 1 at its edge
flat out float opacity;

void main() {
    vec3 normal, view;
    lit = pose_toy(normal, view);
    opacity = paint[0].a;
    vec3 peak = glint_normal(view);
    vec3 across = normalize(cross(peak, vec3(0.01, 0.0, 1.0)));
    glint = vec2(dot(normal, across), dot(normal, cross(across, peak))) / 0.24;
#ifdef PATTERNED
    coat = with_reflection(vec4(coat, lit.a), normal, view) - with_reflection(vec4(vec3(0.0), lit.a), normal, view);
#endif
    lit = vec4(with_reflection(lit, normal, view), lit.a * lit.a * smoothstep(0.0, 0.5, dot(normal, peak)));
}
