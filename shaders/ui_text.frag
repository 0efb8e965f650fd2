#version 150
// Distance-field letters: sharp at any size, and outlined by drawing them again at a lower level.

uniform sampler2D atlas;

in vec4 colour;
in vec3 glyph;
out vec4 result;

const float LEVEL_PER_TEXEL = 0.125;

void main() {
    vec2 texels = glyph.xy * vec2(textureSize(atlas, 0));
    float level_per_pixel = LEVEL_PER_TEXEL * length(dFdx(texels));
    float level = texture(atlas, glyph.xy).a;
    float softness = min(level_per_pixel, 2.0 * glyph.z);  // beyond the letter's field stays clear
    result = vec4(colour.rgb, colour.a * clamp((level - glyph.z) / softness + 0.5, 0.0, 1.0));
}
