#version 150
// A wall of snow. Billows well up at its back, roll over its crest and down its face; blocks are flung out ahead.
#pragma include "lighting.glsl"
uniform mat4 p3d_ViewMatrixInverse;
uniform mat4 p3d_ModelViewProjectionMatrix;
uniform vec3 subject;   // where the camera's rider is
uniform vec4 spine[8];  // the track's middle and half its width, from 24 m behind the front to 18 m ahead
uniform vec4 surge;     // the clock, and its size from 0 to 1

in vec4 p3d_Vertex;  // on a dome that faces the camera, or on a cube
in vec4 lump;        // its place across the wall from -1 to 1, how far into its cycle it starts, a random number, its kind
in vec3 facet;       // a cube's normal

out vec4 shading;  // how sunlit it is, how deep in the wall, the fog, and how thin the powder is
flat out vec3 shaded;  // tones.glsl says why these are not uniforms
flat out vec3 sunlit;
flat out vec3 haze;

const float BLOCK = 1.0, BEHIND = 24.0, STEP = 6.0;

// 1 when the camera is behind the rider, and 0 when it is to the side.
float from_behind = 0.0;

vec3 on_the_track(float ahead, float lane, float up) {
    float along = clamp((ahead + BEHIND) / STEP, 0.0, 6.999);
    vec4 near = spine[int(along)], far = spine[int(along) + 1], middle = mix(near, far, fract(along));
    vec2 forward = normalize(far.xy - near.xy + 1e-5);
    float aside = lane * (middle.w + mix(lane < 0.0 ? 15.0 : 3.0, 6.0, from_behind));
    return middle.xyz + vec3(forward.y * aside, -forward.x * aside, up);
}

// It shrinks to nothing by the lens, and wherever it would come between the camera and the rider.
float clear_of_the_view(vec3 centre, float radius, vec3 eye) {
    vec3 sight = subject - eye;
    float share = clamp(dot(centre - eye, sight) / dot(sight, sight), 0.0, 1.0);
    return clamp(distance(centre, eye + sight * share) - mix(2.6, 1.5, share), 0.0, radius);
}

void main() {
    float lane = lump.x, chance = lump.z, size = surge.y;
    float age = fract(lump.y + surge.x * (lump.w == BLOCK ? 0.8 : 0.42 + 0.16 * chance));
    vec3 eye = p3d_ViewMatrixInverse[3].xyz, centre, normal, point;
    from_behind = smoothstep(0.6, 0.9, dot(normalize(subject.xy - eye.xy), normalize(spine[5].xy - spine[4].xy)));
    // From the side, the far flank towers and runs ahead as a backdrop. From behind, both reach round the rider.
    float wing = lane * lane;
    float lead = mix(wing * (lane < 0.0 ? 15.0 : 1.0), 2.0 + 11.0 * wing, from_behind);
    float tall = mix(7.0 - 5.5 * lane, 0.6 + 4.0 * wing, from_behind) * size;
    float radius, depth, thin = 0.0;
    if (lump.w == BLOCK) {
        float bounce = abs(sin(age * 4.7)) * (1.0 - 0.65 * age);
        centre = on_the_track(lead - 4.0 + age * (5.0 + 4.0 * chance), lane, 0.3 + bounce * tall * (0.2 + 0.6 * chance));
        radius = (0.1 + 0.2 * fract(chance * 7.0)) * size * min(6.0 - 6.0 * age, 1.0);
        float spin = surge.x * (4.0 + 5.0 * chance) + chance * 30.0, c = cos(spin), s = sin(spin);
        mat3 tumble = mat3(c, s, 0.0, -s, c, 0.0, 0.0, 0.0, 1.0) * mat3(1.0, 0.0, 0.0, 0.0, s, c, 0.0, -c, s);
        normal = tumble * facet;
        point = centre + tumble * p3d_Vertex.xyz * clear_of_the_view(centre, radius, eye);
        depth = 0.15;
    } else {
        float arc = age * 2.0 - 0.43, layer = 0.45 + 0.55 * chance;
        float up = max(cos(arc), 0.0) * tall * layer;
        radius = (1.0 - 0.25 * from_behind + 0.2 * up) * (0.55 + 0.9 * fract(chance * 11.0)) * size * min(min(age * 5.0, 9.0 - 9.0 * age), 1.0);
        centre = on_the_track(lead - 7.0 + 7.0 * sin(arc) * (0.65 + 0.35 * layer), lane, up + 0.3);
        vec3 toward = normalize(eye - centre), right = normalize(cross(vec3(0.0, 0.0, 1.0), toward));
        vec3 dome = p3d_Vertex.xyz;
        normal = right * dome.x + cross(toward, right) * dome.y + toward * dome.z;
        float lobes = abs(sin(2.5 * atan(dome.y, dome.x + 1e-6) + chance * 20.0 + age * 7.0));
        // It is flattened, so that its thin rim lies over its neighbours and doesn't cut into them.
        vec3 spread = (normal - 0.7 * toward * dome.z) * (1.0 + 0.25 * (lobes - 0.6) * (1.0 - dome.z));
        point = centre + spread * clear_of_the_view(centre, 1.25 * radius, eye);
        thin = 1.0 - 1.36 * dome.z;
        // The whole wall darkens toward its foot, as one cloud.
        depth = 0.3 * (1.0 - chance) + 0.45 * (1.0 - smoothstep(0.0, 0.75, (up + point.z - centre.z) / (tall + 0.13)));
    }
    float sun = dot(normal, normalize(0.6 * sun_direction + vec3(0.0, 0.0, 1.0)));
    shading = vec4(0.66 + 0.42 * sun, depth, fog_amount(distance(point, eye)), thin);
    shaded = mix(shade_colour, vec3(0.72, 0.8, 0.98), 0.5);
    sunlit = mix(sun_colour, vec3(1.0), 0.6);
    haze = fog_colour;
    gl_Position = p3d_ModelViewProjectionMatrix * vec4(point, 1.0);
}
