// Riders, pickups and obstacles. Each vertex follows one bone; see game/view/actors/toys.py for the three kinds.
#pragma include "lighting.glsl"

const int FLAME = 5;
const int TORSO = 6;
const int FIRST_HOSE = 11;
const int BELT = 19;
const float PI = 3.14159265;

uniform mat4 p3d_ModelMatrix;
uniform mat4 p3d_ModelViewProjectionMatrix;
uniform mat4 p3d_ViewMatrixInverse;
uniform mat4 bones[20];
uniform vec4 paint[3];  // the tint and opacity; a colour to flash, and how strongly; the light where it is
uniform float shrinks_within;  // metres from the camera, for a thing that the camera may pass through
uniform vec3 subject;  // where the camera's rider is

in vec4 p3d_Vertex;
in vec3 p3d_Normal;
in vec3 albedo;
in vec3 finish;  // gloss, glow, tint
in vec2 joint;   // bone, and how far along it from 0 to 1

#ifdef VEILED
out vec3 from_eye;
flat out vec4 to_subject;
#endif

#ifdef PATTERNED
uniform float metallic;
out vec2 on_pattern;
out vec3 coat;  // the light on the bodywork, and black elsewhere
flat out vec3 undercoat;
#endif

// Columns: start, bend, end, sideways. The first two w's are the height and phase of a ripple.
mat4 along_hose(mat4 hose, float t) {
    vec3 first = mix(hose[0].xyz, hose[1].xyz, t);
    vec3 second = mix(hose[1].xyz, hose[2].xyz, t);
    vec3 ahead = normalize(second - first);
    vec3 up = normalize(cross(hose[3].xyz, ahead));
    vec3 centre = mix(first, second, t) + up * hose[0].w * t * sin(t * 7.0 - hose[1].w);
    return mat4(vec4(cross(ahead, up), 0.0), vec4(ahead, 0.0), vec4(up, 0.0), vec4(centre, 1.0));
}

// belt: y of the rear wheel, distance to the front wheel, height of the axles, radius.
mat4 along_belt(vec4 belt, float share) {
    float half_loop = belt.y + PI * belt.w;
    float way = share < 0.5 ? 1.0 : -1.0;
    float gone = fract(share * 2.0) * half_loop;
    float angle = max(gone - belt.y, 0.0) / belt.w;
    vec2 outward = way * vec2(sin(angle), cos(angle));
    vec2 centre = vec2(belt.x + 0.5 * belt.y + way * (min(gone, belt.y) - 0.5 * belt.y), belt.z) + outward * belt.w;
    return mat4(vec4(1.0, 0.0, 0.0, 0.0), vec4(0.0, outward.y, -outward.x, 0.0), vec4(0.0, outward, 0.0),
                vec4(0.0, centre, 1.0));
}

mat4 posed_bone() {
    int index = int(joint.x);
    mat4 bone = bones[index];
    if (index == BELT) return along_belt(bone[0], fract(joint.y + bone[1].x));
    return index >= FIRST_HOSE ? along_hose(bone, joint.y) : bone;
}

float from_the_lens() {
    return distance(p3d_ModelMatrix[3].xyz, p3d_ViewMatrixInverse[3].xyz);
}

// Places the vertex, and gives its lit colour and gloss. `normal` and `view` are in world space.
vec4 pose_toy(out vec3 normal, out vec3 view) {
    mat4 bone = posed_bone();
    vec4 point = bone * p3d_Vertex;
    float within = min(shrinks_within, 0.9 * distance(subject, p3d_ViewMatrixInverse[3].xyz));
    point.xyz *= clamp(2.0 * from_the_lens() / (within + 0.01) - 1.0, 0.0, 1.0);
    gl_Position = p3d_ModelViewProjectionMatrix * point;

    normal = normalize(mat3(p3d_ModelMatrix) * (mat3(bone) * p3d_Normal));
    view = p3d_ViewMatrixInverse[3].xyz - (p3d_ModelMatrix * point).xyz;
#ifdef VEILED
    from_eye = -view;
    to_subject.w = distance(subject, p3d_ViewMatrixInverse[3].xyz);
    to_subject.xyz = (subject - p3d_ViewMatrixInverse[3].xyz) / to_subject.w;
#endif
    float metres = length(view);
    view /= metres;

    // Half the light follows the camera, so that toys keep their colour against the sun and at night.
    float key = smoothstep(-0.35, 0.95, dot(normal, normalize(view + vec3(0.0, 0.0, 0.9))));
    vec3 fill = mix(vec3(0.5, 0.48, 0.66), vec3(1.14, 1.1, 1.04), key) * (0.62 + 0.4 * sun_colour);
    vec3 light = mix(mix(light_on(normal), fill, 0.58) * paint[2].rgb, vec3(1.0), finish.y);
    vec3 colour = albedo * mix(vec3(1.0), paint[0].rgb, finish.z) * light;
    float edge = 1.0 - abs(dot(normal, view));
    // A rim of light parts it from a dark background.
    colour += sun_colour * (0.45 * night * edge * edge * edge * max(normal.z + 0.4, 0.0));
    if (int(joint.x) == FLAME) {
        colour = mix(colour * vec3(1.0, 0.6, 0.4), colour + vec3(0.1, 0.3, 0.3), 1.0 - smoothstep(0.1, 0.75, edge));
    }
    float flash = paint[1].a * (0.2 + 1.1 * edge), fog = fog_amount(metres) * 0.8;
    colour = mix(colour, paint[1].rgb, flash);
#ifdef PATTERNED
    // The pattern is 3.2 m by 0.8 m. It is thrown on from above and both sides at once, and tucked round the ends.
    float wide = abs(p3d_Vertex.x);
    on_pattern = vec2(p3d_Vertex.y + p3d_Normal.y * (0.3 - wide) + 1.6, p3d_Vertex.z - wide) / vec2(3.2, 0.8);
    undercoat = paint[0].rgb;
    coat = joint.x < TORSO ? albedo * light * finish.z * (1.0 - flash) * (1.0 - fog) : vec3(0.0);
    // Metal has bands of light and dark, which slide as it turns.
    float band = metallic * step(joint.x, TORSO - 1.0) * finish.z * sin(9.0 * edge + 4.0 * normal.z);
    vec3 sheen = 1.0 + band * vec3(0.2, 0.3, 0.4);
    coat *= sheen;
    colour *= sheen;
#endif
    return vec4(mix(colour, fog_colour, fog), finish.x * (1.0 - fog));
}
