// The theme's colours, for fragment shaders. In software a uniform is fetched afresh for every few pixels, and a flat
// input is not, so no fragment shader of the world reads one. `pass_tones` in landscape.glsl sets these.
flat in vec3 shaded;
flat in vec3 sun_gain;  // what full sun adds
flat in vec3 haze;
