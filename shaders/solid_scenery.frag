#version 150
in vec4 colour;
in float shine;
out vec4 fragment;

// For scenery that is nowhere near dissolving. A shader that never discards is cheaper.
void main() {
#ifdef HIGH
    fragment = vec4(colour.rgb, 1.0 - shine);
#else
    fragment = vec4(colour.rgb, 1.0);
#endif
}
