in vec4 sunlight_and_clarity;
out vec4 colour;

#ifdef SHROUD
in vec2 shroud_uv;
#endif

#ifdef SHADOWS
in vec3 shadow_position;
uniform highp sampler2DShadow shadow_map;

float sample_shadow(vec2 texels)
{
  return texture(shadow_map, shadow_position + vec3(texels * shadow_texel, 0.0));
}

float get_sunshine()
{
#ifdef SOFT_SHADOWS
  float sunshine = sample_shadow(vec2(-0.9, -0.4)) + sample_shadow(vec2(0.4, -0.9));
  sunshine += sample_shadow(vec2(0.9, 0.4)) + sample_shadow(vec2(-0.4, 0.9));
  sunshine *= 0.25;
#else
  float sunshine = sample_shadow(vec2(0.0));
#endif
  // Shadows fade out before the edge of their map.
  vec3 from_centre = abs(shadow_position - 0.5);
  float outwards = max(max(from_centre.x, from_centre.y), from_centre.z);
  return max(sunshine, smoothstep(0.42, 0.5, outwards));
}
#else
float get_sunshine()
{
  return 1.0;
}
#endif

vec3 shade(vec3 albedo)
{
  vec3 light = sunlight_and_clarity.rgb * get_sunshine() + ambient_colour;
  vec3 seen = mix(fog_colour, albedo * light, sunlight_and_clarity.a);
#ifdef SHROUD
  seen = apply_shroud(seen, shroud_uv);
#endif
  return seen;
}
