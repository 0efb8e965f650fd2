#version 150
// The track on the editor's board. See game/editor/scene/stretch.py.
uniform mat4 p3d_ModelViewProjectionMatrix;

in vec4 p3d_Vertex;
in vec4 place;  // metres along, across and inside the nearer rail; sunlight
in vec4 cover;  // metres inside a surface drawn as heaps, gleams or puddles, and inside a ramp's run-up
in vec4 signs;  // metres past a ramp's lip; metres from the start or the finish; the kind of each edge

out vec4 v_place;
out vec4 v_cover;
out vec2 v_signs;
flat out vec2 v_edges;

void main() {
    gl_Position = p3d_ModelViewProjectionMatrix * p3d_Vertex;
    v_place = place;
    v_cover = cover;
    v_signs = signs.xy;
    v_edges = signs.zw;
}
