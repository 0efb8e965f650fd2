#version 150
#pragma include "ground.glsl"
out vec4 sky;  // as a level surface mirrors it, and how strongly
flat out float clock;
uniform vec3 glaze_colour;
uniform vec3 puddle_colour;
flat out vec3 glaze;
flat out vec3 puddle;

void main() {
    lay_on_ground();
    clock = time;
    glaze = glaze_colour;
    puddle = puddle_colour;
    vec3 ray = normalize(p3d_Vertex.xyz - eye_position());
    float glancing = 1.0 - abs(ray.z);
    sky = vec4(textureLod(env_map, vec3(ray.xy, abs(ray.z) * 0.8), 0.0).rgb, glancing * glancing * glancing);
}
