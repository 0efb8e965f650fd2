#version 150
in vec2 corner;
in vec4 colour;
out vec4 fragment;

void main() {
    fragment = vec4(colour.rgb, colour.a * (1.0 - smoothstep(0.45, 1.0, dot(corner, corner))));
}
