// The share of the sun that reaches a point.
#ifdef WITH_SHADOWS
uniform sampler2DArrayShadow shadow_map;

// A little less than CASCADE_CORE in culling.c, to leave room for the filter.
const float CASCADE_REACH = 0.88;

float get_outwards(vec3 in_sun, vec4 cascade)
{
  vec2 across = abs(in_sun.xy - cascade.xy) * cascade.z;
  return max(across.x, across.y);
}

float sample_shadow(vec4 place, vec2 texels)
{
  return texture(shadow_map, vec4(place.xy + texels * shadow_texel, place.zw));
}

// `is_soft` must be a constant.
float get_filtered_sunshine(vec3 position, vec3 normal, bool is_soft)
{
  vec3 in_sun = (sun_matrix * vec4(position, 1.0)).xyz;
  vec4 cascade = get_outwards(in_sun, cascades[1]) < CASCADE_REACH ? cascades[1] : cascades[2];
  cascade = get_outwards(in_sun, cascades[0]) < CASCADE_REACH ? cascades[0] : cascade;

  // Lifted by about the width of the filter, a surface does not shade itself.
  float texel_metres = 2.0 * shadow_texel / cascade.z;
  in_sun += mat3(sun_matrix) * normal * texel_metres * (is_soft ? 1.5 : 1.0);
  vec4 place = vec4((in_sun.xy - cascade.xy) * cascade.z * 0.5 + 0.5, cascade.w, in_sun.z * 0.5 + 0.5);

  float sunshine;
  if (is_soft) {
    sunshine = sample_shadow(place, vec2(-0.9, -0.4)) + sample_shadow(place, vec2(0.4, -0.9));
    sunshine += sample_shadow(place, vec2(0.9, 0.4)) + sample_shadow(place, vec2(-0.4, 0.9));
    sunshine *= 0.25;
  } else {
    sunshine = sample_shadow(place, vec2(0.0));
  }

  // Shadows fade out before the edge of the widest map.
  float outwards = max(get_outwards(in_sun, cascades[2]), abs(in_sun.z));
  return max(sunshine, smoothstep(0.88, 0.99, outwards));
}
#else
float get_filtered_sunshine(vec3 position, vec3 normal, bool is_soft)
{
  return 1.0;
}
#endif

float get_sunshine(vec3 position, vec3 normal)
{
#ifdef WITH_SOFT_SHADOWS
  return get_filtered_sunshine(position, normal, true);
#else
  return get_filtered_sunshine(position, normal, false);
#endif
}
