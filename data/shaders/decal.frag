#define BLENDED
#include "material.glsl"

uniform float opacity;

in vec2 uv;

void main()
{
  Surface surface = start_surface();
  vec4 base = read_footprint(base_map, uv, measure_footprint(uv));
  surface.albedo = base.rgb;
  surface.alpha = base.a * opacity;
  apply_maps(surface, uv, get_tangent_frame(surface.normal, uv));
  emit_surface(surface);
}
