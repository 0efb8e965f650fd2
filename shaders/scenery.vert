#version 150
#pragma include "landscape.glsl"
uniform vec3 dissolve;  // where it starts, one over its length, and 1 to fade out with distance or -1 to fade in
out vec4 colour;
flat out float way;
out float shine;

void main() {
    // More than the fullest glow marks a spectator, and is the beat that it hops to.
    float beat = detail.a > 0.51 ? -2.0 * detail.a : 0.0, glow = beat < 0.0 ? 0.0 : 2.0 * detail.a;
    float hop = fract(time * (0.5 - beat * 0.7) + beat * 9.0);
    float lift = beat < 0.0 ? 1.2 * hop * (1.0 - hop) : 0.0;
    float metres;
    gl_Position = p3d_ProjectionMatrix * seen_at(p3d_Vertex.xyz + vec3(0.0, 0.0, lift), metres);
    colour.rgb = mix(detail.rgb, fog_colour, fog_amount(metres) * (1.0 - 0.7 * glow * night));
    colour.a = (metres - dissolve.x) * dissolve.y;
    way = dissolve.z;
    shine = glow * (0.2 + 0.8 * night) * (1.0 - fog_amount(metres));
    // What has long since dissolved goes beyond the far plane, where it costs no pixels.
    if ((colour.a - 0.5) * dissolve.z > 1.4) gl_Position.z = gl_Position.w * 1.002;
}
