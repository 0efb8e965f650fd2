#version 150
#pragma include "lighting.glsl"

in vec3 shading;

out vec4 p3d_FragColor;

void main() {
    vec3 shade = mix(shade_colour, vec3(0.72, 0.8, 0.98), 0.5) * mix(vec3(1.06), vec3(0.45, 0.54, 0.82), shading.y);
    vec3 snow = mix(shade, mix(sun_colour, vec3(1.0), 0.6), smoothstep(0.15, 0.8, shading.x - 0.5 * shading.y));
    p3d_FragColor = vec4(mix(snow, fog_colour, shading.z), 1.0);
}
