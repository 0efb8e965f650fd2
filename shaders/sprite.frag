#version 150

uniform sampler2D sprites;

in vec2 uv;
in vec4 light;
in vec3 dark;

out vec4 p3d_FragColor;

void main() {
    vec4 texel = texture(sprites, uv);
    p3d_FragColor = vec4(mix(dark, light.rgb, texel.r), texel.a * light.a);
}
