#version 150
// As ui_picture.frag, but what runs out of the picture may fade away before its edge.

uniform sampler2D picture;
uniform vec4 p3d_ColorScale;
uniform float feather;  // as a share of the picture

in vec2 place;
out vec4 result;

void main() {
    vec4 texel = texture(picture, place);
    vec2 inside = smoothstep(0.0, 1.0, min(place, 1.0 - place) / feather);
    result = vec4(texel.rgb / max(texel.a, 0.01), texel.a * inside.x * inside.y) * p3d_ColorScale;
}
