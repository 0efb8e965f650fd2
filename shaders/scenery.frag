#version 150
#pragma include "dissolve.glsl"
in vec4 colour;  // and how far through the dissolve
out vec4 fragment;

void main() {
    if (dissolved(colour.a)) discard;
    fragment = vec4(colour.rgb, 1.0);
}
