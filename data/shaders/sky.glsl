// The sky along a ray, without clouds or discs: cheap enough for water to reflect.
vec3 get_sky_colour(vec3 ray)
{
  float lowness = 1.0 - max(ray.y, 0.0);
  float haze = lowness * lowness;
  haze *= haze;
  float sunward = 0.5 + 0.5 * dot(ray.xz, sun_bearing.xy);
  float glow = sunward * sunward * sunward * haze * mix(1.0, haze, 0.6);
  return mix(mix(zenith_colour, horizon_colour, haze), glow_colour, glow);
}
