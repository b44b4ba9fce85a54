#include "output.glsl"
#include "stored-surface.glsl"

flat in vec4 place_and_range;
flat in vec3 power;

void main()
{
  Surface surface = read_surface();
  emit_light(get_lamplight(surface, place_and_range, power) * mix(0.5, 1.0, surface.occlusion), 0.0);
}
