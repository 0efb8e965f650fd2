#version 150
#pragma include "ground.glsl"
out vec3 point;
flat out vec3 to_sun;

void main() {
    lay_on_ground();
    point = p3d_Vertex.xyz;
    to_sun = sun_direction;
}
