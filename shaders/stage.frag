#version 150
uniform sampler2D picture;
in vec2 place;
out vec4 fragment;

// Mesa's software renderer has a fast path for a plain copy. Any arithmetic here would triple its cost.
void main() {
    fragment = texture(picture, place);
}
