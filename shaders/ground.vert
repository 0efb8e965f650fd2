#version 150
#pragma include "ground.glsl"

void main() {
    lay_on_ground();
}
