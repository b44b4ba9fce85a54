#include "clouds.glsl"
#include "output.glsl"
#include "sky.glsl"

in vec3 direction;
in vec2 place;
uniform sampler2D face_map;
uniform vec3 tint;
uniform vec3 haze_colour;
uniform vec3 to_light; // The sun, or the moon.
uniform vec3 halo_colour;
uniform vec3 cloud_lit;
uniform vec3 cloud_shade;

// The sine of the lowest angle that HAZE_LINE of sky.c has, which is in a corner of the cube.
const float HAZE_SINE = -0.08;

vec3 add_clouds(vec3 sky, vec3 ray, float halo)
{
#ifdef CLOUDY
  vec2 uv = get_cloud_uv(ray);
  vec4 shape = textureLod(cloud_map, uv + cloud_shift.xy, 0.0);
  Cloud cloud = get_cloud(ray, shape, texture(cloud_map, uv * DETAIL_SCALE + cloud_shift.zw));

  // A cloud is bright where it faces the light, and on its near rim, which the eye takes for its top.
  float facing = dot(cloud.slope, ray.xz - 0.8 * to_light.xz) * (1.0 - 0.6 * cloud_cover.y);
  // Against the light its middle is darker.
  float backlight = max(dot(ray, to_light), 0.0);
  float depth = cloud.depth * mix(1.2 + backlight * backlight, 0.62, cloud_cover.y);
  vec3 colour = mix(cloud_shade, cloud_lit, clamp(0.92 + facing - depth, 0.0, 1.0) + 0.25 * facing);

  // Thin cloud near the light glows, and far cloud takes the colour of the air before it.
  colour += halo_colour * halo * max(1.6 - 2.0 * depth, 0.4);
  return mix(sky, colour, cloud.opacity * min(0.6 + 1.6 * ray.y, 1.0));
#else
  return sky;
#endif
}

// A step of 8 bits at most, which hides the bands of so slow a gradient.
float get_dither()
{
  return (fract(dot(gl_FragCoord.xy, vec2(0.7549, 0.5698))) - 0.5) / 200.0;
}

vec3 compute_sky(vec3 ray)
{
  float remoteness = 1.0 - dot(ray, to_light);
  float halo = 0.5 / (1.0 + 700.0 * remoteness) + 0.22 / (1.0 + 24.0 * remoteness);
  return add_clouds(get_sky_colour(ray) + halo_colour * halo, ray, halo) + get_dither();
}

void main()
{
#ifdef HAZE
  emit_colour(haze_colour, 1.0);
#else
  vec3 ray = normalize(direction);
#ifdef BOX
  vec3 sky = texture(face_map, place * vec2(0.5, -0.5) + 0.5).rgb * tint;
  // Many sets have a smear of land along their horizon, which the haze must cover.
  emit_colour(mix(haze_colour, sky, smoothstep(0.0, 0.14, ray.y)), 1.0);
#else
  emit_colour(mix(haze_colour, compute_sky(ray), smoothstep(HAZE_SINE, 0.0, ray.y)), 1.0);
#endif
#endif
}
