#version 150
#pragma include "dissolve.glsl"
#pragma include "peephole.glsl"
in vec4 colour;
in vec4 clear;
flat in vec3 hole;
out vec4 fragment;

void main() {
    float peephole = min(3.0 * in_the_way(hole.x) - 0.3, 2.0 * (clear.z - hole.y));
    float opened = max(min(clear.x, min(clear.y, 2.0 * clear.z)), hole.z - length(seen));
    if (max(opened, peephole) > 0.4 || dissolved(clear.w, 1.0)) discard;
#ifdef HIGH
    fragment = vec4(colour.rgb, 1.0 - colour.a);
#else
    fragment = vec4(colour.rgb, 1.0);
#endif
}
