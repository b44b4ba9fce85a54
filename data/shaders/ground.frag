in vec2 uv;
in vec2 alpha_uv;
uniform sampler2D base_texture;
uniform sampler2D alpha_map;

void main()
{
#ifndef DEPTH_ONLY
  vec4 base = texture(base_texture, uv);
  colour = vec4(shade(base.rgb), 1.0);
#endif
#ifdef BLENDED
  colour.a = texture(alpha_map, alpha_uv).r;
#endif
#ifdef DECAL
  bool is_inside = uv == clamp(uv, 0.0, 1.0);
  colour.a = is_inside ? base.a : 0.0;
#endif
}
