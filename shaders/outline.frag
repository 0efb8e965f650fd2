#version 150
in vec3 colour;
in float head_on;
out vec4 fragment;

void main() {
    fragment = vec4(head_on < 0.62 ? vec3(1.0) : colour, 1.0);
}
