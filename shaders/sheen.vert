#version 150
#pragma include "ground.glsl"
out vec4 sky;  // as a level surface mirrors it, and how strongly
flat out float clock;

void main() {
    lay_on_ground();
    clock = time;
    vec3 ray = normalize(p3d_Vertex.xyz - eye_position());
    float glancing = 1.0 - abs(ray.z);
    sky = vec4(textureLod(env_map, vec3(ray.xy, abs(ray.z) * 0.8), 0.0).rgb, glancing * glancing * glancing);
}
