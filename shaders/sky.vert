#version 150
#pragma include "landscape.glsl"
out vec2 place;
flat out float clock;

void main() {
    gl_Position = p3d_ProjectionMatrix * (p3d_ModelViewMatrix * vec4(p3d_Vertex.xyz, 0.0));
    gl_Position.z = gl_Position.w * 0.999999;
    place = detail.xy;
    clock = time;
}
