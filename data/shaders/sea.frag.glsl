out vec4 colour;

// The slope that one train of ripples gives the surface.
vec2 get_ripple(vec2 place, vec2 direction, float speed)
{
  return direction * cos(dot(place, direction) + seconds * speed);
}

vec3 shade_sea(vec3 position, vec3 body_colour)
{
  float range = distance(eye, position);
  vec3 to_eye = (eye - position) / range;

  // Each train is bent by the longer ones, or together they would form a lattice.
  vec2 swell = sin(position.zx * vec2(0.083, 0.117) + 2.0 * sin(position.xz * vec2(0.061, 0.047)));
  vec2 place = position.xz + swell * 4.0;
  vec2 slope = get_ripple(place, vec2(0.61, 0.27), 1.1) * (0.55 + 0.35 * swell.x * swell.y);
  slope += get_ripple(place + slope * 1.3 - swell.yx * 3.0, vec2(-0.43, 0.97), 1.6) * 0.45;
  slope += get_ripple(place + slope * 1.7, vec2(1.71, -1.29), 2.3) * 0.22;
  slope *= 0.1 / (1.0 + range * 0.004); // Distant ripples would only shimmer.
  vec3 normal = normalize(vec3(slope.x, 1.0, slope.y));

  vec3 light = ambient_colour + sun_colour * 0.55 * max(dot(normal, -sun_direction), 0.0);
  float grazing = 1.0 - max(dot(normal, to_eye), 0.0);
  float reflectance = 0.1 + 0.55 * grazing * grazing;
  float glint = pow(max(dot(reflect(sun_direction, normal), to_eye), 0.0), 220.0);

  vec3 sky = fog_colour * mix(vec3(0.35, 0.6, 1.0), vec3(1.0), grazing * grazing);
  vec3 surface = mix(body_colour * light, sky, reflectance) + sun_colour * glint * 0.4;
  vec3 seen = mix(fog_colour, surface, get_clarity(position));
#ifdef SHROUD
  seen = apply_shroud(seen, get_shroud_uv(position));
#endif
  return seen;
}
