#version 150
#pragma include "ground.glsl"
#pragma include "subject.glsl"
out float over;  // metres above the rider

void main() {
    lay_on_ground();
    pass_subject();
    over = p3d_Vertex.z - subject.z;
}
