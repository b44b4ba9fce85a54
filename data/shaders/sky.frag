in vec3 direction;
in vec2 uv;
uniform sampler2D base_texture;
uniform bool has_sea;

// Under a fog of war the distance is unexplored, so the sky rises out of the same darkness.
vec3 shroud_sky(vec3 sky, vec3 ray)
{
#ifdef SHROUD
  return mix(UNEXPLORED_COLOUR, get_explored_colour(sky), smoothstep(0.0, 0.4, ray.y));
#else
  return sky;
#endif
}

vec3 compute_sky(vec3 ray)
{
  if (has_sea && ray.y < 0.0 && eye.y > water_height) {
    vec3 on_sea = eye + ray * (water_height - eye.y) / min(ray.y, -0.0001);
    vec3 sea = shade_sea(on_sea, water_colour);
    return mix(shroud_sky(fog_colour, ray), sea, smoothstep(0.0, 0.04, -ray.y));
  }

  vec3 zenith = fog_colour * vec3(0.36, 0.58, 0.95);
  vec3 sky = mix(fog_colour, zenith, sqrt(max(ray.y, 0.0)));
  float towards_sun = max(dot(ray, -sun_direction), 0.0);
  float halo = 0.35 * pow(towards_sun, 24.0);
  float disc = 2.0 * smoothstep(0.9992, 0.9996, towards_sun);
  return shroud_sky(sky + sun_colour * (halo + disc), ray);
}

void main()
{
  vec3 ray = normalize(direction);
#ifdef SKY_BOX
  float above_horizon = smoothstep(-0.2, 0.0, ray.y);
  colour = vec4(shroud_sky(texture(base_texture, uv).rgb * above_horizon, ray), 1.0);
#else
  colour = vec4(compute_sky(ray), 1.0);
#endif
}
