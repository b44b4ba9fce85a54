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

  vec2 slope = get_ripple(position.xz, vec2(0.61, 0.27), 1.1);
  vec2 warped = position.xz + slope * 1.3;
  slope += get_ripple(warped, vec2(-0.43, 0.97), 1.6) * 0.7;
  slope += get_ripple(warped + slope, vec2(1.71, -1.29), 2.3) * 0.3;
  slope *= 0.1 / (1.0 + range * 0.004); // Distant ripples would only shimmer.
  vec3 normal = normalize(vec3(slope.x, 1.0, slope.y));

  vec3 light = ambient_colour + sun_colour * 0.55 * max(dot(normal, -sun_direction), 0.0);
  float grazing = 1.0 - max(dot(normal, to_eye), 0.0);
  float reflectance = 0.1 + 0.55 * grazing * grazing;
  float glint = pow(max(dot(reflect(sun_direction, normal), to_eye), 0.0), 120.0);

  vec3 sky = fog_colour * mix(vec3(0.35, 0.6, 1.0), vec3(1.0), grazing * grazing);
  vec3 surface = mix(body_colour * light, sky, reflectance) + sun_colour * glint * 0.6;
  return mix(fog_colour, surface, get_clarity(position));
}
