#version 150
#pragma include "toy.glsl"

out vec4 lit;
out vec3 normal;
out vec3 view;
out float shine;

void main() {
    lit = pose_toy(normal, view);
    shine = finish.y * (0.25 + 0.5 * night);
}
