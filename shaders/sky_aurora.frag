#version 150
uniform sampler2D panorama;
in vec2 place;
flat in float clock;
out vec4 fragment;

float wave(float x) {
    return smoothstep(0.0, 0.5, abs(fract(x) - 0.5)) - 0.5;
}

// The aurora is the only green in the picture, so ripples of light can be run along it.
void main() {
    vec3 colour = texture(panorama, place).rgb;
    float aurora = max(colour.g - 0.5 * (colour.r + colour.b) - 0.04, 0.0);
    float ripple = wave(place.x * 23.0 - clock * 0.11) + 0.6 * wave(place.x * 97.0 + place.y + clock * 0.23);
    fragment = vec4(colour + aurora * ripple * vec3(0.2, 0.9, 0.5), 1.0);
}
