#version 150
uniform sampler2D picture;
in vec2 place;
out vec4 fragment;

// Averages the lights under this pixel, so that a small one doesn't flicker as it moves.
void main() {
    vec2 pixel = vec2(dFdx(place.x), dFdy(place.y));
    vec3 sum = vec3(0.0);
    for (int index = 0; index < 16; index++) {
        vec4 texel = texture(picture, place + (vec2(index & 3, index >> 2) - 1.5) * 0.25 * pixel);
        sum += texel.rgb * texel.rgb * (1.0 - texel.a);
    }
    fragment = vec4(sum / 16.0, 1.0);
}
