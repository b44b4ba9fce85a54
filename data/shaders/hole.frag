#include "surface.glsl"

void main()
{
  Surface surface = start_surface();
  surface.albedo = vec3(0.03);
  emit_surface(surface);
}
