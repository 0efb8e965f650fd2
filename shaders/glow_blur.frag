#version 150
uniform sampler2D picture;
uniform vec2 way;
in vec2 place;
out vec4 fragment;

void main() {
    vec2 texel = way / vec2(textureSize(picture, 0));
    vec4 sum = vec4(0.0);
    for (int step = -10; step <= 10; step++) {
        float weight = exp(-abs(float(step)) / 3.0) - 0.025;
        sum += vec4(texture(picture, place + texel * float(step)).rgb, 1.0) * weight;
    }
    fragment = sum / sum.a;
}
