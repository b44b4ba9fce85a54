in vec2 uv;
flat in vec3 tint;
uniform sampler2D base_texture;

const float LEAST_OPACITY = 0.3;

void main()
{
  vec4 base = texture(base_texture, uv);
#ifdef CUT_OUT
  if (base.a < LEAST_OPACITY)
    discard;
#else
  base.rgb *= mix(tint, vec3(1.0), base.a);
#endif
#ifndef DEPTH_ONLY
  colour = vec4(shade(base.rgb), 1.0);
#endif
}
