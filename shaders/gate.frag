#version 150
#pragma include "peephole.glsl"
in vec3 colour;
out vec4 fragment;

void main() {
    float solid = (1.0 - 0.88 * in_the_way(1.0)) * smoothstep(2.5, 6.0, length(seen));
    if (solid < 0.02) discard;
    fragment = vec4(colour, solid);
}
