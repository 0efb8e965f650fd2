#version 150

uniform mat4 p3d_ModelViewProjectionMatrix;
uniform vec4 p3d_ColorScale;

in vec4 p3d_Vertex;
in vec4 tint;
in vec3 detail;  // xy: place in the glyph atlas; z: the distance-field level at which the letter ends

out vec4 colour;
out vec3 glyph;

void main() {
    gl_Position = p3d_ModelViewProjectionMatrix * p3d_Vertex;
    colour = tint * p3d_ColorScale;
    glyph = detail;
}
