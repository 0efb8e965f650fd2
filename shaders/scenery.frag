#version 150
#pragma include "dissolve.glsl"
in vec4 colour;  // and how far through the dissolve
flat in float way;
in float shine;
out vec4 fragment;

void main() {
    if (dissolved(colour.a, way)) discard;
#ifdef HIGH
    fragment = vec4(colour.rgb, 1.0 - shine);
#else
    fragment = vec4(colour.rgb, 1.0);
#endif
}
