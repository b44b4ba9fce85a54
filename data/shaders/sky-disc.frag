// The sun or the moon, added to the sky.
#include "clouds.glsl"
#include "output.glsl"

in vec3 direction;
in vec2 place;
uniform vec3 tint;
uniform float moon_phase; // Radians from new.

// A ball that is lit from behind when new, and from the right as it waxes. The clouds' pattern makes its seas.
float shade_moon()
{
  vec2 across = place / 0.9;
  vec3 normal = vec3(across, sqrt(max(1.0 - dot(across, across), 0.0)));
  vec3 to_sun = vec3(sin(moon_phase) * vec2(0.92, -0.39), -cos(moon_phase));
  float lit = smoothstep(-0.04, 0.16, dot(normal, to_sun));
  vec4 pattern = textureLod(cloud_map, across / (1.0 + normal.z) * 0.24 + 0.31, 1.0);
  float seas = 1.0 - 0.3 * smoothstep(0.35, 0.75, pattern.r) - 0.08 * pattern.a;
  return mix(0.05, seas, lit) * (1.0 - smoothstep(0.95, 1.03, length(across)));
}

void main()
{
  vec3 ray = normalize(direction);
#ifdef MOON
  float brightness = shade_moon();
#else
  float brightness = 1.0 - smoothstep(0.45, 1.0, length(place));
  brightness *= brightness;
#endif
  emit_colour(tint * brightness * get_clearness(ray) * smoothstep(-0.004, 0.004, ray.y), 1.0);
}
