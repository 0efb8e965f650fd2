#version 150
uniform sampler2D picture;
uniform sampler2D glow;
in vec2 place;
out vec4 fragment;

void main() {
    vec3 light = 1.0 - exp(-3.2 * texture(glow, place).rgb);
    fragment = vec4(1.0 - (1.0 - texture(picture, place).rgb) * (1.0 - light), 1.0);
}
