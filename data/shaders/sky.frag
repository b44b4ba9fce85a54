#include "output.glsl"
#include "sky.glsl"

in vec3 direction;
in vec2 uv;
uniform sampler2D face_map;

void main()
{
  vec3 ray = normalize(direction);
#ifdef SKY_BOX
  emit_colour(texture(face_map, uv).rgb * smoothstep(-0.2, 0.0, ray.y), 1.0);
#else
  float towards_sun = max(dot(ray, -sun_direction), 0.0);
  float halo = 0.35 * pow(towards_sun, 24.0);
  float disc = 2.0 * smoothstep(0.9992, 0.9996, towards_sun);
  emit_colour(get_sky_colour(ray) + sun_colour * (halo + disc), 1.0);
#endif
}
