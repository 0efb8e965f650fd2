#version 150
// Flat shapes with a soft rim one pixel wide at any scale, which saves multisampling the whole window.

uniform mat4 p3d_ModelViewMatrix;
uniform mat4 p3d_ProjectionMatrix;
uniform vec4 p3d_ColorScale;
uniform float pixel;  // one pixel in layout units

in vec4 p3d_Vertex;
in vec4 tint;
in vec3 detail;  // xy: how many pixels to push this vertex, and which way

out vec4 colour;

void main() {
    vec4 position = p3d_ModelViewMatrix * p3d_Vertex;
    vec3 way = mat3(p3d_ModelViewMatrix) * vec3(detail.x, 0.0, detail.y);
    position.xyz += way / max(length(way), 1e-9) * length(detail.xy) * pixel;
    gl_Position = p3d_ProjectionMatrix * position;
    colour = tint * p3d_ColorScale;
}
