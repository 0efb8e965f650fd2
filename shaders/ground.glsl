// Shared by the vertex shaders of the snow and what lies on it.
#pragma include "landscape.glsl"
uniform vec3 lightmap_place;  // the corner of this tile's map, and one over its size
out vec4 place;    // in the lightmap; along and across the track
out vec4 surface;  // sunlight, the track's half width or the depth inside a patch, fog, metres away
#ifdef HIGH
uniform mat4 to_sun_depths;
out vec3 from_sun;
#endif

void lay_on_ground() {
    float metres;
    gl_Position = p3d_ProjectionMatrix * seen_at(p3d_Vertex.xyz, metres);
    place = vec4((p3d_Vertex.xy - lightmap_place.xy) * lightmap_place.z, detail.xy);
    surface = vec4(detail.zw, fog_amount(metres), metres);
    pass_tones();
#ifdef HIGH
    from_sun = (to_sun_depths * p3d_Vertex).xyz;
#endif
}
