#version 150
#pragma include "tones.glsl"
flat in vec3 plain;
flat in vec3 striped;
in vec4 tube;
in vec4 facing;
out vec4 fragment;

void main() {
    vec2 normal = vec2(tube.x, sqrt(max(1.0 - tube.x * tube.x, 0.0)));
    float stripes = tube.y + 0.07 * tube.x - tube.z * normal.y;
    float stripe = clamp((abs(fract(stripes) - 0.5) - 0.235) / max(fwidth(stripes), 1e-4) + 0.5, 0.0, 1.0);
    float up = dot(normal, facing.zw);
    vec3 light = shaded + sun_gain * smoothstep(-0.5, 0.5, 0.5 * dot(normal, facing.xy) + 0.6 * up);
    vec3 colour = mix(plain, striped, stripe) * mix(light, vec3(1.0), 0.2) * (0.8 + 0.2 * normal.y);
    colour += 0.3 * (shaded + sun_gain) * (1.0 - smoothstep(0.08, 0.24, abs(tube.x - 0.42 * sign(facing.z))));
    float cover = min((1.0 - abs(tube.x)) / max(fwidth(tube.x), 1e-4) + 0.15, 1.0);
    fragment = vec4(mix(colour, haze, tube.w), cover);
}
