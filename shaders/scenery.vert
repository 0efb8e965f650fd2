#version 150
#pragma include "landscape.glsl"
uniform vec3 dissolve;
out vec4 colour;

void main() {
    // A glow below zero marks a spectator, and is the beat that it hops to.
    float beat = min(detail.a, 0.0), glow = max(detail.a, 0.0);
    float hop = fract(time * (0.5 - beat * 0.7) + beat * 9.0);
    float lift = beat < 0.0 ? 1.2 * hop * (1.0 - hop) : 0.0;
    float metres;
    gl_Position = p3d_ProjectionMatrix * seen_at(p3d_Vertex.xyz + vec3(0.0, 0.0, lift), metres);
    colour.rgb = mix(detail.rgb, fog_colour, fog_amount(metres) * (1.0 - 0.7 * glow * night));
    colour.a = (metres - dissolve.x) * dissolve.y;
    // What has long since dissolved goes beyond the far plane, where it costs no pixels.
    if ((colour.a - 0.5) * dissolve.z > 1.4) gl_Position.z = gl_Position.w * 1.002;
}
