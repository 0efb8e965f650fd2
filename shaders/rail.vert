#version 150
#pragma include "landscape.glsl"
uniform vec3 rail_colour;
uniform vec3 stripe_colour;
flat out vec3 plain;
flat out vec3 striped;
out vec4 tube;  // across, from -1 to 1; stripes along; how far stripes bow, seen from an end; fog
out vec4 facing;  // how squarely the sun, then the sky, meets the ribbon's edge and its middle

void main() {
    vec3 along = detail.xyz, to_eye = eye_position() - p3d_Vertex.xyz;
    // Slim beside the camera, where it would fill the picture, and stout far off, where it would break up.
    float radius = min(0.05 + 0.0065 * length(to_eye), 0.17 + 0.0008 * length(to_eye));
    to_eye = normalize(to_eye);
    vec3 edge = cross(along, to_eye);
    float squareness = max(length(edge), 0.02);
    edge /= squareness;
    vec3 middle = cross(edge, along);
    float across = sprite_corner().x, metres;
    gl_Position = p3d_ProjectionMatrix * seen_at(p3d_Vertex.xyz + edge * across * radius, metres);
    tube = vec4(across, detail.w, 0.43 * radius * dot(along, to_eye) / max(squareness, 0.2), fog_amount(metres));
    pass_tones();
    plain = rail_colour;
    striped = stripe_colour;
    facing = vec4(dot(edge, sun_direction), dot(middle, sun_direction), edge.z, middle.z);
}
