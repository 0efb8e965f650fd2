#version 150
#pragma include "landscape.glsl"
uniform vec3 dissolve;
out vec2 shape;  // across, in radii; up, in tiers
flat out vec4 build;  // the top tier; radii lost with each tier; how far through the dissolve; the top's taper
flat out vec4 needles;  // and a number that makes this tree its own
flat out vec3 light;  // sun down its middle; more to its right; fog

// A distant fir is one triangle that faces the eye. Its detail is its height, its radius, its number of tiers
// (negative if it has no model to give way to) and the colour of its needles, as 0xRRGGBB.
void main() {
    int index = gl_VertexID % 3;
    vec2 corner = index == 2 ? vec2(0.0, 1.07) : vec2(index * 2.0 - 1.0, 0.0) * 1.3 - vec2(0.0, 0.06);
    vec3 to_eye = eye_position() - p3d_Vertex.xyz;
    vec3 front = vec3(normalize(to_eye.xy), 0.0), right = vec3(-front.y, front.x, 0.0);
    float metres, tiers = abs(detail.z);
    vec4 seen = seen_at(p3d_Vertex.xyz + right * corner.x * detail.y + vec3(0.0, 0.0, corner.y * detail.x), metres);
    float share = detail.z < 0.0 ? 2.0 : (length(to_eye) - dissolve.x) * dissolve.y;
    gl_Position = share > 0.0 ? p3d_ProjectionMatrix * seen : vec4(2.0, 2.0, 2.0, 1.0);

    shape = vec2(corner.x, (corner.y - 0.06) / 0.83 * tiers);
    build = vec4(tiers - 1.0, 0.84 / tiers, share, 1.0 / (1.0 + 0.205 * tiers));
    float sun = min(0.27 + 0.75 * dot(front, sun_direction) + 0.9 * sun_direction.z, 1.0);
    light = vec3(sun + 0.5, dot(right, sun_direction), fog_amount(metres));
    pass_tones();
    int rgb = int(detail.w);
    needles = vec4(vec3(rgb >> 16, (rgb >> 8) & 255, rgb & 255) / 255.0, fract(p3d_Vertex.x));
}
