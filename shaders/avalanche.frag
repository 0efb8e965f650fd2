#version 150
in vec3 shading;
flat in vec3 shaded;
flat in vec3 sunlit;
flat in vec3 haze;

out vec4 p3d_FragColor;

void main() {
    vec3 shade = shaded * mix(vec3(1.06), vec3(0.45, 0.54, 0.82), shading.y);
    vec3 snow = mix(shade, sunlit, smoothstep(0.15, 0.8, shading.x - 0.5 * shading.y));
    p3d_FragColor = vec4(mix(snow, haze, shading.z), 1.0);
}
