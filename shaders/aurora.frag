#version 150

in vec4 curtain;

out vec4 p3d_FragColor;

void main() {
    float rays = curtain.x, spent = curtain.y;
    float up = curtain.z * (1.0 + 0.5 * rays);
    vec3 colour = mix(vec3(0.05, 0.95, 0.45), vec3(0.05, 0.65, 1.0), smoothstep(0.15, 0.45, up));
    colour = mix(colour, vec3(0.85, 0.25, 1.0), smoothstep(0.35, 0.7, up));
    colour = mix(vec3(0.75, 1.0, 0.7), colour, smoothstep(0.04, 0.14, up));
    float body = smoothstep(0.0, 0.05, up) * (1.0 - smoothstep(0.3, 1.0, up * up)) * (1.0 - rays * up * 0.6);
    p3d_FragColor = vec4(colour, body * curtain.w * step(0.0, spent));
}
