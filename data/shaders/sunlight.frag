#include "output.glsl"
#include "stored-surface.glsl"

void main()
{
  Surface surface = read_surface();
  emit_light(add_fog_to_light(get_daylight(surface), surface.position), 1.0);
}
