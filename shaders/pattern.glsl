// A player's paint, for the fragment shaders that go with toy.glsl.
uniform sampler2D pattern;  // multiplied by its alpha

in vec2 on_pattern;
in vec3 coat;
flat in vec3 undercoat;

// What the pattern adds to a colour that has been lit without it.
vec3 patterned() {
    vec4 texel = texture(pattern, on_pattern);
    return coat * (texel.rgb - undercoat * texel.a);
}
