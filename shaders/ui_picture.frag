#version 150
// A scene drawn at twice the size on clear black, so filtering leaves its edges multiplied by alpha.

uniform sampler2D picture;
uniform vec4 p3d_ColorScale;

in vec2 place;
out vec4 result;

void main() {
    vec4 texel = texture(picture, place);
    result = vec4(texel.rgb / max(texel.a, 0.01), texel.a) * p3d_ColorScale;
}
