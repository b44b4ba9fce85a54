// How a point of a surface takes linear light.
#include "shadows.glsl"

struct Surface {
  vec3 position; // In the world.
  vec3 normal;
  vec3 albedo; // A colour.
  float alpha;
  float occlusion; // The share of the sky's light that arrives.
  float specular;  // From 0 to 1.
  float specular_power;
  vec3 emission;  // Light.
  vec3 lamplight; // Baked light that falls on it.
};

// The sky above, and below it the ground, which is darker and passes on a little of the sun.
vec3 get_ambient_light(vec3 normal)
{
  vec3 sky = to_linear(ambient_colour);
  vec3 ground = 0.6 * sky + 0.1 * sun_light * max(-sun_direction.y, 0.0);
  return mix(ground, sky, normal.y * 0.5 + 0.5);
}

// The share of a light that goes to the eye.
vec3 get_reflectance(Surface surface, vec3 to_light)
{
  float incidence = max(dot(surface.normal, to_light), 0.0);
  vec3 reflectance = to_linear(surface.albedo);
#ifdef WITH_SPECULAR
  vec3 halfway = normalize(to_light + get_direction_to_eye(surface.position));
  float alignment = max(dot(surface.normal, halfway), 0.0);

  // Schlick's stand-in for a power, cubed to shorten its tail. A tighter highlight is brighter.
  float third = surface.specular_power / 3.0;
  float lobe = alignment / max(third - third * alignment + alignment, 0.0001);
  reflectance += surface.specular * lobe * lobe * lobe * (0.3 + surface.specular_power / 100.0);
#endif
  return reflectance * incidence;
}

// Occlusion also takes a little of the sun, or it would hardly show by day.
vec3 get_daylight(Surface surface)
{
  float sunshine = get_sunshine(surface.position, surface.normal) * mix(0.6, 1.0, surface.occlusion);
  vec3 from_sky = to_linear(surface.albedo) * get_ambient_light(surface.normal) * surface.occlusion;
  #if defined(WITH_BAKED_LIGHT) && !defined(WITH_LIGHTS)
  from_sky += to_linear(surface.albedo) * surface.lamplight;
#endif
  return from_sky + sun_light * sunshine * get_reflectance(surface, -sun_direction);
}

// As kiln_light_get_falloff().
float get_falloff(vec3 path, float range)
{
  float reached = dot(path, path) / (range * range);
  float window = max(1.0 - reached, 0.0);
  return 2.0 * window * window / (0.5 + 8.0 * reached);
}

vec3 get_lamplight(Surface surface, vec4 place_and_range, vec3 power)
{
  vec3 path = place_and_range.xyz - surface.position;
  vec3 to_light = path * inversesqrt(dot(path, path) + 0.0001);
  return power * get_falloff(path, place_and_range.w) * get_reflectance(surface, to_light);
}

// From the few lamps that matter most to the view.
vec3 get_near_lamplight(Surface surface)
{
  vec3 light = vec3(0.0);
#ifdef WITH_LIGHTS
  for (int i = 0; i < int(n_lights); i++)
    light += get_lamplight(surface, light_places[i], light_powers[i].rgb);
#endif
  return light;
}
