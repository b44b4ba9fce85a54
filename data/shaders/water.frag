// Water is mixed as colours and not as light, because that is how its author judged it.
#include "output.glsl"
#include "screen.glsl"
#include "shadows.glsl"
#include "sky.glsl"
#include "water-varyings.glsl"
#include "waves.glsl"

#if defined(WITH_REFRACTION) && !defined(OFFSHORE)
#define REFRACTS
#endif

uniform sampler2D sounding_map; // The depth, and the distance to the shore.
uniform vec4 sounding_mapping;  // The scale and the offset that take metres east and north to it.
uniform vec4 sea_colour;        // And its turbidity: one over the metres that can be seen through it.
uniform vec4 sea_tint;          // And the strength of its surf.
uniform vec4 map_edge;          // Half the map's size, one over the width of its rim, and 1 if it has a sea.
uniform vec4 beyond;            // The colour of the void, and 1 if the sea ends with the map.
uniform vec2 mirror;            // Its level, and 1 if there is one.

struct Body {
  vec3 colour, tint;
  float turbidity;
  float surf; // From 0 to 1.
};

float fade_out(float from, float to, float value)
{
  return 1.0 - smoothstep(from, to, value);
}

Body get_body()
{
  Body body = Body(sea_colour.rgb, sea_tint.rgb, sea_colour.a, sea_tint.a);
#ifdef INLAND
  vec3 hue = inland_colour.rgb / max(max(inland_colour.r, inland_colour.g), max(inland_colour.b, 0.01));
  body.colour = mix(body.colour, inland_colour.rgb, inland_colour.a);
  body.tint = mix(body.tint, 0.3 + 0.62 * hue, inland_colour.a);
  body.turbidity = mix(body.turbidity, inland_look.x, inland_colour.a);
  body.surf *= 1.0 - inland_colour.a;
#endif
  return body;
}

// 1 at the edge of the map, where the bed ends and must not be seen to; 0 further in.
float get_rim()
{
  vec2 inwards = map_edge.xy - abs(world_position.xz - map_edge.xy);
  return fade_out(0.03, 1.0, min(inwards.x, inwards.y) * map_edge.z);
}

#ifdef REFRACTS
// The colour of what is under the water, and how far under it is.
vec4 look_through(vec2 slope, float depth, float steepness)
{
  vec2 uv = get_screen_uv();
  vec2 shift = vec2(dot(slope, camera_right.xz), dot(slope, camera_up.xz)) * min(depth, 2.0 * water_scale);
  vec2 bent = uv + shift * 0.2 / (view_spread.xy * view_depth + view_spread.zw);
  float behind = read_view_depth(bent) - view_depth;

  // What stands in front of the water must not be bent into it.
  vec3 seen = textureLod(backdrop_map, behind > 0.0 ? bent : uv, 0.0).rgb;
#ifdef MODE_LINEAR
  seen = to_display(seen);
#endif
  return vec4(seen, behind > 0.0 ? behind * steepness : depth);
}
#endif

// Near the shore it is hardly bent, so that the bank and its image meet.
vec3 get_reflection(vec3 ray, vec2 slope, float depth)
{
  vec3 sky = get_sky_colour(ray);
#ifdef WITH_REFLECTIONS
  float bend = 0.3 * min(0.15 * water_scale + 0.5 * abs(depth), water_scale) / (water_scale + 0.012 * abs(view_depth));
  vec2 shift = vec2(0.5 * dot(slope, camera_right.xz), dot(slope, camera_up.xz + camera_forward.xz)) * bend;
  vec3 mirrored = textureLod(mirror_map, get_screen_uv() + clamp(shift, -0.07, 0.07), 0.0).rgb;
  return mix(sky, mirrored, mirror.y * fade_out(0.1, 0.5, abs(world_position.y - mirror.x)));
#else
  return sky;
#endif
}

// Waves too far away to be told apart spread the sun's image into a road.
float get_glitter(vec3 normal, vec3 to_eye, float blur)
{
  vec3 halfway = normalize(to_eye - sun_direction);
  float spread = 0.0007 + 0.022 * blur * min(wave_steepness, 1.0);
  float lobe = spread / (spread + 1.0 - dot(normal, halfway));
  float grazing = 1.0 - dot(halfway, to_eye);
  lobe *= lobe;
  return lobe * lobe * (1.0 + 3.0 * grazing * grazing) * (2.2 - 1.3 * blur);
}

#ifdef WITH_FOAM
// `gap` is the depth of whatever is seen through the water.
float get_foam(Waves waves, float surf, vec2 sounding, float gap)
{
  float amount = smoothstep(0.75, 1.6, waves.height) * smoothstep(0.55, 1.0, surf) * 0.7;
#ifndef OFFSHORE
  // Lines of surf roll in, each with a sharp front and a trail behind it.
  float to_shore = sounding.y / water_scale;
  float meander = sin(world_position.x * 0.21 / water_scale) + sin(world_position.z * 0.17 / water_scale);
  float roll = fract(to_shore * 0.36 + seconds * 0.159155 + meander * 0.3 + waves.height * 0.05);
  float line = smoothstep(0.0, 0.07, roll) * (1.0 - roll) * (1.0 - roll);
  float nearness = fade_out(0.0, 2.5 + 6.0 * surf, to_shore);
  float fringe = fade_out(0.0, 0.15 + 0.9 * surf, to_shore);
  float collar = fade_out(0.0, 0.22 * water_scale, gap) * smoothstep(0.1, 0.4, sounding.x - gap);
  amount += min(surf * 3.5, 1.0) * line * nearness + max(fringe, collar) * (0.4 + 0.3 * surf);
#endif
#ifdef INLAND
  // On a steep bed every point would count as near the shore.
  amount *= fade_out(0.0, 0.5, inland_look.z);
  amount += min(length(flow) * 0.3, 0.38) + 0.25 * inland_look.z;
#endif
  return smoothstep(0.0, 0.3, min(amount, 0.85) + waves.lace - 0.88) * min(amount * 1.7, 0.9);
}
#endif

void main()
{
  Body body = get_body();
  vec3 to_eye = get_direction_to_eye(world_position);
  vec2 stride = dFdy(world_position.xz) / water_scale;
  Waves waves = get_waves(world_position.xz, abs(stride.x) + abs(stride.y));
  vec3 normal = normalize(vec3(-waves.slope.x, 1.0, -waves.slope.y));
  float sunshine = get_filtered_sunshine(world_position + vec3(normal.x, 0.0, normal.z), vec3(0.0, 1.0, 0.0), false);

#ifdef OFFSHORE
  vec2 air = get_clarity_and_blur(world_position, view_depth);
  vec2 sounding = vec2(1000.0);
  float murk = 1.0, coverage = 1.0, gap = sounding.x;
#else
  vec2 air = clarity_and_blur;
  vec2 sounding = textureLod(sounding_map, world_position.xz * sounding_mapping.xy + sounding_mapping.zw, 0.0).rg;
  float gap = max(sounding.x, 0.0);
#ifdef REFRACTS
  vec4 bed = look_through(waves.slope, gap, abs(to_eye.y / dot(to_eye, camera_forward)));
  gap = min(bed.a, 1.5 * gap + water_scale);
#endif

  // Light goes straight down to the bed, and comes back at a slant.
  float rim = get_rim() * map_edge.w;
  float clearness = max(1.0 - gap * (0.75 - 0.25 * abs(to_eye.y)) * body.turbidity, 0.0);
  float murk = max(1.0 - clearness * clearness, rim);
  float coverage = smoothstep(0.0, 0.1 * water_scale, sounding.x + 0.015 * waves.height);
#endif

  vec3 daylight = ambient_colour + sun_colour * max(dot(normal, -sun_direction), 0.0) * mix(0.3, 1.0, sunshine);
  float tinting = min(0.15 + 2.0 * murk, 1.0);
  // The side of a wave that faces the eye is a window on darker water.
  vec3 own = body.colour * daylight * murk * (0.88 - 1.1 * dot(normal.xz, to_eye.xz));
#ifdef REFRACTS
  // The crests of waves gather sunlight on the bed.
  float caustics = (waves.lace - 0.46) * min(gap * 3.0, 1.0) * sunshine * 0.5;
  vec3 passed = mix(vec3(1.0), body.tint, tinting) * (1.0 - murk) * (1.0 + caustics);
#else
  // Blending cannot tint the bed, so part of it gives way to the tint itself.
  own += body.tint * daylight * (0.42 * tinting * (1.0 - murk));
  vec3 passed = vec3((1.0 - murk) * (1.0 - 0.72 * tinting));
#endif

  float grazing = 1.0 - abs(dot(normal, to_eye));
  float reflectance = 0.07 + grazing * grazing * (0.3 + 0.5 * grazing);
  vec3 ray = reflect(-to_eye, normal);
  own = mix(own, get_reflection(vec3(ray.x, abs(ray.y), ray.z), waves.slope, sounding.x), reflectance);
  own += sun_colour * (get_glitter(normal, to_eye, air.y) * sunshine);
  passed *= 1.0 - reflectance;

#ifdef WITH_FOAM
  float foam = get_foam(waves, body.surf, sounding, gap);
  vec3 level_daylight = ambient_colour - sun_colour * sun_direction.y * mix(0.3, 1.0, sunshine);
  own = mix(own, min(level_daylight, 1.0), foam);
  passed *= 1.0 - foam;
#endif

  // From below, the sky shows only where the surface is seen steeply.
  if (to_eye.y < 0.0) {
    own = mix(fog_colour, ambient_colour + 0.6 * sun_colour, 1.0 - smoothstep(0.1, 0.9, grazing));
    passed = vec3(0.0);
  }

  // What shows through has its fog already.
  float opacity = 1.0 - get_luma(passed);
  own = mix(fog_colour * (1.0 - passed), own, air.x);
#ifndef OFFSHORE
  own = mix(own, beyond.rgb * (1.0 - passed), rim * beyond.a);
#endif
#if defined(REFRACTS)
  emit_colour(mix(bed.rgb, own + bed.rgb * passed, coverage), 1.0);
#elif defined(OFFSHORE)
  vec3 horizon = get_sky_colour(normalize(vec3(-to_eye.x, 0.0001, -to_eye.z)));
  emit_colour(mix(horizon, own, smoothstep(-0.004, 0.014, abs(to_eye.y))), 1.0);
#else
  emit_colour(own / opacity, opacity * coverage);
#endif
}
