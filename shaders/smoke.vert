#version 150
#pragma include "landscape.glsl"
out vec2 corner;
out vec4 colour;

void main() {
    float age = fract(detail.x + time * 0.14), metres;
    vec3 drift = vec3(2.6 * age * age + 0.3 * sin(age * 9.0 + detail.x * 31.0) * age, 1.2 * age * age, 6.0 * age);
    vec4 seen = seen_at(p3d_Vertex.xyz + drift, metres);
    corner = sprite_corner();
    seen.xy += corner * (0.3 + 1.15 * age);
    gl_Position = p3d_ProjectionMatrix * seen;
    vec3 lit = mix(shade_colour, sun_colour, 0.65 + 0.35 * corner.y);
    colour = vec4(mix(lit, fog_colour, fog_amount(metres)), 0.85 * smoothstep(0.0, 0.06, age) * (1.0 - age));
}
