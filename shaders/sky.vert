#version 150
#pragma include "landscape.glsl"
uniform vec2 floor_level;  // and 1 if there is a level floor for the walls to stand on
out vec2 place;
flat out float clock;

void main() {
    float sunk = floor_level.y * max((eye_position().z - floor_level.x) / (horizon + 4.0) - 0.028, 0.0);
    gl_Position = p3d_ProjectionMatrix * (p3d_ModelViewMatrix * vec4(p3d_Vertex.xy, p3d_Vertex.z - sunk, 0.0));
    gl_Position.z = gl_Position.w * 0.999999;
    place = detail.xy;
    clock = time;
}
