#version 150
in vec2 corner;
in vec4 colour;
out vec4 fragment;

void main() {
    fragment = vec4(colour.rgb, colour.a * smoothstep(1.0, 0.45, dot(corner, corner)));
}
