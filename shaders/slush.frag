#version 150
#pragma include "snow.glsl"
in vec4 sky;
flat in vec3 puddle;
flat in float clock;

void main() {
    float lumps = 0.65 * blotches(place.zw * vec2(0.7, 1.3)) + 0.1 + 0.15 * blotches(place.wz * 2.3);
    float inside = surface.y + 1.2 * (lumps - 0.4);
    float wet = min(inside * 0.3, 0.62) - lumps;
    vec3 light = light_on_patch(0.9);
    vec3 mush = mix(puddle, vec3(1.0), clamp(0.42 - wet, 0.42, 0.76)) * light;
    float ripple = zigzag(lumps * 7.0 - clock * 0.6);
    vec3 water = mix(puddle * light, sky.rgb, 0.12 + 0.35 * sky.a + 0.06 * ripple);
    fragment = laid(mix(mush, water, crisp(wet)), crisp(inside));
}
