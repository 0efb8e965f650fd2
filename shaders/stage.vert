#version 150
uniform float upright;  // -1 if the picture is stored from the top down
in vec4 p3d_Vertex;
out vec2 place;

void main() {
    gl_Position = vec4(p3d_Vertex.xz, 0.0, 1.0);
    place = p3d_Vertex.xz * vec2(0.5, 0.5 * upright) + 0.5;
}
