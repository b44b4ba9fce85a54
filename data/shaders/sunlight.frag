#include "output.glsl"
#include "stored-surface.glsl"

uniform sampler2D openness_map;

void main()
{
  Surface surface = read_surface();
#ifdef WITH_SCREEN_OCCLUSION
  surface.occlusion *= texture(openness_map, get_screen_uv()).r;
#endif
  emit_light(add_fog_to_light(get_daylight(surface), surface.position), 1.0);
}
