#include "baked.glsl"
#include "output.glsl"
#include "stored-surface.glsl"

uniform sampler2D openness_map;

void main()
{
  Surface surface = read_surface();
#ifdef WITH_SCREEN_OCCLUSION
  surface.occlusion *= texture(openness_map, get_screen_uv()).r;
#endif
  #ifdef WITH_BAKED_LIGHT
  // The surfaces have no room for baked lamps, so everything takes those of the ground beneath it.
  surface.lamplight = get_baked_lamplight(get_baked_ground(surface.position));
#endif
  emit_light(add_fog_to_light(get_daylight(surface), surface.position), 1.0);
}
