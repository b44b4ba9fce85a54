// Fills a model's shape, in whichever channels are being written.
in vec2 first_uv;
uniform sampler2D base_map;
out vec4 coverage;

void main()
{
#ifdef CUT_OUT
  if (texture(base_map, first_uv).a < 0.3)
    discard;
#endif
  coverage = vec4(1.0);
}
