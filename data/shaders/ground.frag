#include "surface.glsl"

in vec2 uv;
in vec2 alpha_uv;
uniform sampler2D base_map;
uniform sampler2D alpha_map;

void main()
{
  Surface surface = start_surface();
  surface.albedo = texture(base_map, uv).rgb;
  surface.alpha = texture(alpha_map, alpha_uv).r;
  emit_surface(surface);
}
