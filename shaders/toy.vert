#version 150
#pragma include "toy.glsl"

out vec4 lit;
out vec3 normal;
out vec3 view;

void main() {
    lit = pose_toy(normal, view);
}
