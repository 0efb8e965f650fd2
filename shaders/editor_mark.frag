#version 150
uniform float dash_metres;

in vec4 colour;
noperspective in vec2 from_middle;
in float metres;
flat in vec2 shape;  // radius, style
out vec4 fragment;

const vec3 INK = vec3(0.078, 0.102, 0.29);

// Layout units outside the shape, for each of the styles in game/view/marks.py.
float outside(int style, float radius, vec2 at) {
    vec2 away = abs(at);
    if (style == 5) return max(away.x, away.y) - radius * 0.85;
    if (style == 6) return (away.x + away.y - radius * 1.1) * 0.707;
    if (style == 7) return max(away.x * 0.866 - at.y * 0.5, at.y) - radius * 0.58;
    if (style == 8) return abs(length(at) - radius + 1.3) - 1.3;
    return length(at) - radius;
}

void main() {
    int style = int(shape.y + 0.5);
    float beyond = outside(style, shape.x, from_middle);
    float fill = clamp(0.5 - beyond * 1.2, 0.0, 1.0);
    if (style == 0) {
        fragment = vec4(colour.rgb, colour.a * fill);
        return;
    }
    float edge = clamp(0.5 - (beyond - (style < 4 ? 0.7 : 1.6)) * 1.2, 0.0, 1.0);
    if (style == 2) edge *= step(fract(metres / dash_metres), 0.72);
    if (style == 3) edge *= step(fract(metres / dash_metres * 2.0), 0.55);
    fragment = vec4(mix(INK, colour.rgb, fill), colour.a * edge);
}
