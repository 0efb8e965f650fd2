#version 150
#pragma include "ground.glsl"
uniform vec3 rock_colour;
flat out vec3 rock;
out vec3 point;
flat out vec3 to_sun;

void main() {
    lay_on_ground();
    point = p3d_Vertex.xyz;
    rock = rock_colour;
    to_sun = sun_direction;
}
