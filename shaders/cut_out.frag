#version 150
#pragma include "tones.glsl"
#pragma include "dissolve.glsl"
in vec2 shape;
flat in vec4 build;
flat in vec4 needles;
flat in vec3 light;
out vec4 fragment;

void main() {
    float across = shape.x / max(1.0 - shape.y * build.y, 0.22);
    float rise = shape.y - 0.2 * across * across;
    float points = abs(fract(across * 1.7 + needles.a + 0.37 * floor(rise + 0.3)) - 0.5);
    float level = rise + 0.52 * points - 0.1;
    float tier = clamp(floor(level), 0.0, build.x);
    float up = (shape.y - tier) * (tier < build.x ? 0.53 : build.w);
    float width = level < 0.0 ? 0.09 : (1.0 - tier * build.y) * (1.0 - up);
    float pixel = fwidth(shape.y);
    if (abs(shape.x) > width || dissolved(build.z, -1.0)) discard;

    float within = level - tier;
    float snow = clamp((within - 0.46 + 0.12 * points) * 0.77 / pixel + 0.5, 0.0, 1.0);
    vec3 colour = needles.rgb * (1.0 - 1.05 * within);
    colour = level < 0.0 ? vec3(0.36, 0.24, 0.18) : colour + (1.0 - colour) * snow;
    float sun = clamp(light.x + light.y * across * 1.15 - min(within, 1.0), 0.0, 1.0);
    colour *= shaded + sun_gain * sun;
    fragment = vec4(colour + (haze - colour) * light.z, 1.0);
}
