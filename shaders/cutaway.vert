#version 150
#pragma include "landscape.glsl"
#pragma include "subject.glsl"
// What the side view goes without, in metres: all within x of its rider that is over y nearer to the camera and over z
// higher than them; and all within w of the camera.
uniform vec4 cuts;
uniform vec3 dissolve;  // as in scenery.vert
out vec4 colour;  // and its shine
out vec4 clear;  // how far inside each of the opening's three bounds; and through the dissolve
flat out vec3 hole;  // the peephole's size, and its lowest point over the rider; the metres to keep clear of the eye

// The side view stands over 12 m from its rider, and the views that follow them into a tunnel under 9 m.
void main() {
    pass_subject();
    gl_Position = p3d_ProjectionMatrix * vec4(seen, 1.0);
    float metres = length(seen), glow = 2.0 * detail.a, fog = fog_amount(metres) * (1.0 - 0.7 * glow * night);
    colour = vec4(mix(detail.rgb, fog_colour, fog), glow * (1.0 - fog));
    vec2 to_eye = eye_position().xy - subject.xy;
    vec3 away = p3d_Vertex.xyz - subject;
    float reach = length(to_eye), aside = smoothstep(9.0, 11.5, reach);
    hole = vec3(mix(0.33, 1.0, aside), (cuts.x + cuts.w > 0.0 ? -0.5 : 1.0) - cuts.z, max(cuts.w * aside, 1.5));
    float nearer = dot(away.xy, to_eye) / max(reach, 0.1);
    clear = vec4(cuts.x * aside - length(away), 2.0 * (nearer - cuts.y), away.z - cuts.z, (metres - dissolve.x) * dissolve.y);
    // What is deep inside the opening, or has long since dissolved, goes beyond the far plane, where it costs no pixels.
    if ((min(clear.x, 0.5 * clear.y) > 10.0 && cuts.y < 0.0) || clear.w > 2.5) gl_Position.z = abs(gl_Position.w) * 1.002;
}
