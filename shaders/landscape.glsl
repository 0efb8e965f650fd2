// Shared by the vertex shaders of the world, whose vertices are all in world space.
#pragma include "lighting.glsl"
#pragma include "horizon.glsl"
uniform mat4 p3d_ModelViewMatrix;
uniform mat4 p3d_ProjectionMatrix;
in vec4 p3d_Vertex;
in vec4 detail;
flat out vec3 shaded;
flat out vec3 sun_gain;
flat out vec3 haze;

// A point in view space.
vec4 seen_at(vec3 point, out float metres) {
    vec4 seen = p3d_ModelViewMatrix * vec4(point, 1.0);
    metres = length(seen.xyz);
    return seen - p3d_ModelViewMatrix[2] * over_the_horizon(point.z, metres);
}

// See tones.glsl.
void pass_tones() {
    shaded = shade_colour;
    sun_gain = sun_colour - shade_colour;
    haze = fog_colour;
}

vec3 eye_position() {
    return -(p3d_ModelViewMatrix[3].xyz * mat3(p3d_ModelViewMatrix));
}

vec2 sprite_corner() {
    return vec2(gl_VertexID & 1, (gl_VertexID >> 1) & 1) * 2.0 - 1.0;
}
