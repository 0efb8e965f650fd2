#version 150
in vec2 corner;
in vec4 colour;
out vec4 fragment;

void main() {
    fragment = vec4(colour.rgb, colour.a * clamp(1.6 - 1.6 * dot(corner, corner), 0.0, 1.0));
}
