#version 150
// The editor's lines and dots: anchored in the scene, sized on screen. See game/view/marks.py.
uniform mat4 p3d_ModelViewProjectionMatrix;
uniform vec2 layout_size;  // the window, in layout units

in vec4 p3d_Vertex;
in vec3 toward;  // along a line
in vec4 tint;
in vec4 form;  // a dot's corner, or a line's side and metres along; then its radius and its style

out vec4 colour;
noperspective out vec2 from_middle;
out float metres;
flat out vec2 shape;

const float MARGIN = 2.5;  // for the dark edge and the soft rim
const float FIRST_DOT = 4.0;

void main() {
    vec4 place = p3d_ModelViewProjectionMatrix * p3d_Vertex;
    float reach = form.z + (form.w > 0.5 ? MARGIN : 0.7);
    from_middle = form.xy * reach;
    vec2 push = from_middle;
    if (form.w < FIRST_DOT - 0.5) {
        vec4 moved = p3d_ModelViewProjectionMatrix * vec4(toward, 0.0);
        vec2 along = (moved.xy * place.w - place.xy * moved.w) * layout_size;
        push = vec2(-along.y, along.x) / max(length(along), 1e-9) * form.x * reach;
        from_middle.y = 0.0;
    }
    gl_Position = place + vec4(push * 2.0 / layout_size * place.w, 0.0, 0.0);
    colour = tint;
    metres = form.y;
    shape = form.zw;
}
