// Shared by the vertex shaders of the snow and what lies on it.
#pragma include "landscape.glsl"
uniform vec3 lightmap_place;  // the corner of this tile's map, and one over its size
out vec4 place;    // in the lightmap; along and across the track
out vec4 surface;  // sunlight, the track's half width or the depth inside a patch, fog, metres away
#ifdef HIGH
uniform mat4 to_sun_depths;
out vec3 from_sun;
#endif

uniform vec3 ramp_colour;
uniform vec3 stripe_colour;
flat out vec3 ramp_paint;
flat out vec3 stripe_paint;

#if defined(PAVED) || defined(COVERED)
uniform vec4 finish_trim;  // and 1 if it is snow
uniform vec4 finish_lie;  // repeats a metre, the share of the land under trim, the picture's mean green, gloss
uniform float indoors;
out vec3 grain;  // the place in the picture, and how far it is from being trimmed
flat out vec3 trim;
out vec4 sheen;

// From -1 to 1, in patches some 20 m across.
float patches(vec2 at) {
    vec2 waves = sin(at * 0.21 + 1.9 * sin(at.yx * vec2(0.113, 0.087) + 1.0));
    return 0.4 * (waves.x + waves.y) + 0.2 * sin(at.x * 0.47 - at.y * 0.39);
}

void lay_finish(float metres) {
#ifdef PAVED
    grain = detail.xyw;
#else
    float clear = finish_lie.y > 0.0 ? 0.55 * (patches(p3d_Vertex.xy) + 0.8 - 1.6 * finish_lie.y) : 9.0;
    grain = vec3(p3d_Vertex.xy * finish_lie.x, clear);
    surface.x += 0.2;
#endif
    grain.z += 9.0 * finish_trim.a * indoors - finish_lie.z;
    trim = finish_trim.rgb;
    surface.x += (0.07 + 0.2 * indoors) * patches(p3d_Vertex.yx * 0.8);  // so that no two repeats look alike
#ifdef GLOSSY
    vec3 ray = normalize(p3d_Vertex.xyz - eye_position());
    float glancing = 1.0 - abs(ray.z), band = 0.6 + 0.4 * sin(metres * 0.3 + p3d_Vertex.x * 0.11 + p3d_Vertex.y * 0.13);
    sheen.rgb = textureLod(env_map, vec3(ray.xy, abs(ray.z) * 0.8 + 0.1), 0.0).rgb;
    sheen.a = finish_lie.w * band * (0.1 + 0.6 * glancing * glancing * glancing);
#endif
}
#endif

void lay_on_ground() {
    float metres;
    gl_Position = p3d_ProjectionMatrix * seen_at(p3d_Vertex.xyz, metres);
    place = vec4((p3d_Vertex.xy - lightmap_place.xy) * lightmap_place.z, detail.xy);
    surface = vec4(detail.zw, fog_amount(metres), metres);
    pass_tones();
    ramp_paint = ramp_colour;
    stripe_paint = stripe_colour;
#if defined(PAVED) || defined(COVERED)
    lay_finish(metres);
#endif
#ifdef HIGH
    from_sun = (to_sun_depths * p3d_Vertex).xyz;
#endif
}
