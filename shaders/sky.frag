#version 150
uniform sampler2D panorama;
in vec2 place;
out vec4 fragment;

void main() {
    fragment = vec4(texture(panorama, place).rgb, 1.0);
}
