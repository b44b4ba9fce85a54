// The computed sky along a ray, without the sun's disc: cheap enough for water to reflect.
vec3 get_sky_colour(vec3 ray)
{
  vec3 zenith = fog_colour * vec3(0.36, 0.58, 0.95);
  return mix(fog_colour, zenith, sqrt(max(ray.y, 0.0)));
}
