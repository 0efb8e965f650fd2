#version 150
in vec2 corner;
in vec3 colour;
out vec4 fragment;

void main() {
    float fall = max(1.0 - length(corner), 0.0);
    fragment = vec4(colour * fall * fall, 0.0);
}
