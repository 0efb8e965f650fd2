#version 150
#pragma include "dissolve.glsl"
in vec4 shading;
flat in vec3 shaded;
flat in vec3 sunlit;
flat in vec3 haze;

out vec4 p3d_FragColor;

void main() {
    if (dissolved(shading.w, 1.0)) discard;
    vec3 shade = shaded * mix(vec3(1.1), vec3(0.7, 0.76, 0.92), shading.y);
    vec3 snow = mix(shade, sunlit, clamp(shading.x - 0.55 * shading.y, 0.0, 1.0));
    p3d_FragColor = vec4(mix(snow, haze, shading.z), 1.0);
}
