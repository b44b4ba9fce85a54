#define BLENDED
#include "surface.glsl"

in vec2 uv;
uniform sampler2D base_map;

void main()
{
  Surface surface = start_surface();
  vec4 base = texture(base_map, uv);
  surface.albedo = base.rgb;
  surface.alpha = uv == clamp(uv, 0.0, 1.0) ? base.a : 0.0;
  emit_surface(surface);
}
