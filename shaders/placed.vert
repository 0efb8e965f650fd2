#version 150
#pragma include "lighting.glsl"
#pragma include "horizon.glsl"
uniform mat4 p3d_ModelMatrix;
uniform mat4 p3d_ViewMatrix;
uniform mat4 p3d_ProjectionMatrix;
uniform vec3 subject;  // where the camera's rider is
uniform vec3 own_colour;
uniform float spin;  // radians a second, about the model's Y
uniform vec4 passage_middle;  // on the map, and the way across it
uniform vec2 passage;  // of what is ridden through: half its length and half its width, in metres
uniform float stays_whole;  // 1 for a part of that which doesn't open, and is cut only over the rider's waist
in vec4 p3d_Vertex;
in vec3 normal;
in vec4 paint;
in vec3 finish;  // glow, gloss, and whether it takes own_colour
in vec2 place;
out vec4 front;
out vec4 back;
out vec4 over;  // fog and reflections, and how much of the paint shows through them
out vec3 seen;
out vec2 in_picture;
out vec2 opened;  // metres inside what the side view goes without, and over the rider's skis
flat out vec3 subject_seen;
flat out vec2 veil;  // the peephole's size; within what share of the way to the rider it is cut away

void main() {
    float c = cos(spin * time), s = sin(spin * time);
    mat3 turned = mat3(p3d_ModelMatrix) * mat3(c, 0.0, s, 0.0, 1.0, 0.0, -s, 0.0, c);
    vec3 facing = normalize(turned * normal + 1e-9);
    vec3 standing = turned * p3d_Vertex.xyz + p3d_ModelMatrix[3].xyz;
    vec4 point = p3d_ViewMatrix * vec4(standing, 1.0);
    float metres = length(point.xyz);
    vec3 ray = normalize(point.xyz * mat3(p3d_ViewMatrix));
    point -= p3d_ViewMatrix[2] * over_the_horizon(standing.z, metres);
    gl_Position = p3d_ProjectionMatrix * point;
    seen = point.xyz;
    subject_seen = (p3d_ViewMatrix * vec4(subject, 1.0)).xyz;
    in_picture = place;

    // The side view stands over 12 m from its rider. As they come near, the camera's half of a building opens.
    vec2 to_eye = -(p3d_ViewMatrix[3].xyz * mat3(p3d_ViewMatrix)).xy - subject.xy;
    float ridden = step(subject.z, 1e4), aside = smoothstep(9.0, 11.5, length(to_eye)) * ridden;
    vec2 middle = passage.x > 0.0 ? passage_middle.xy : subject.xy;
    float nearness = aside * (1.0 - smoothstep(17.0, 30.0, distance(subject.xy, middle) - passage.x));
    float across = dot(standing.xy - middle, passage_middle.zw) * sign(dot(to_eye, passage_middle.zw));
    bool opens = passage.x > 0.0 && stays_whole < 0.5;
    opened = vec2(opens ? across - passage.y * (1.0 - nearness) : -1.0, standing.z - subject.z + 0.8 - 1.4 * stays_whole);
    veil = vec2(mix(0.33, 1.0, aside) * ridden + 1e-3, mix(0.3, opens ? 0.5 : 0.95, aside) * ridden + 1e-3);

    vec3 colour = paint.rgb * mix(vec3(1.0), own_colour, finish.z);
    // At night it is floodlit a little, or its colours would be lost.
    float lit = max(finish.x, 0.3 * night);
    front = vec4(colour * mix(light_on(facing), vec3(1.0), lit), paint.a);
    back = vec4(colour * mix(light_on(-facing), vec3(1.0), lit), paint.a);
    vec3 mirrored = reflect(ray, facing);
    float edge = 1.0 - abs(dot(ray, facing));
    float sheen = finish.y * (0.04 + 0.4 * edge * edge * edge);
    float glint = 0.55 * finish.y * pow(max(dot(mirrored, sun_direction), 0.0), 14.0);
    float fog = fog_amount(metres) * (1.0 - 0.7 * finish.x * night);
    vec3 shine = sheen * textureLod(env_map, mirrored, 0.0).rgb + glint * sun_colour;
    over = vec4(mix(shine, fog_colour, fog), (1.0 - sheen) * (1.0 - fog));
}
